import { expect, FIFTY_FIFTY, test, type User } from "./user.js";

async function paste(user: User, text: string, { withPicture = false } = {}) {
  await user.page.evaluate(
    async ([plain, hasPicture]) => {
      const canvas = new OffscreenCanvas(1, 1);
      canvas.getContext("2d");
      const parts: Record<string, Blob> = { "text/plain": new Blob([plain], { type: "text/plain" }) };
      if (hasPicture) parts["image/png"] = await canvas.convertToBlob();
      await navigator.clipboard.write([new ClipboardItem(parts)]);
    },
    [text, withPicture] as const,
  );
  await user.page.keyboard.press("Control+v");
}

async function linkToFiftyFifty(user: User) {
  await user.visit("minesweeper/analyse");
  await user.open(FIFTY_FIFTY);
  await expect(user.answers).toContainText("2 layouts fit");
  return user.copyLink();
}

test("a paste takes a spreadsheet's text, not its picture, also after a tool was chosen", async ({
  user,
}) => {
  await user.visit("minesweeper/analyse");
  await user.choose("Paint");
  await paste(user, "2\t3\t1\n1\t.\t.\n1\t.\t.\n", { withPicture: true });
  await expect(user.answers).toContainText("2 layouts fit");
});

test("a link opens out of a sentence, as an address, by a paste and in Open", async ({ user, page }) => {
  const link = await linkToFiftyFifty(user);
  const ways = [
    () => page.goto(`${link}.`),
    () => page.goto(`${link}"),`),
    () => paste(user, `Look (${link})!`),
    () => user.open(`${link}?`),
  ];
  for (const follow of ways) {
    await user.type({ "Mines in all": 2 });
    await expect(user.answers).toContainText("4 layouts fit");
    await user.visit("battleships/make");
    await follow();
    await expect(user.answers).toContainText("2 layouts fit");
  }
  await page.goto("./#/battleships/play.");
  await expect(page).toHaveTitle("Battleships: Play");
});

test("a bad link says why, and changes nothing", async ({ user, page }) => {
  const link = await linkToFiftyFifty(user);
  await user.type({ "Mines in all": 2 });
  for (const [bad, words] of [
    [link.slice(0, -9), "cut short"],
    [link.replace("v=1", "v=2"), "version 2"],
    [link.replace("minesweeper/analyse", "minesweeper/review"), "replay"],
  ] as const) {
    await page.goto(bad);
    await expect(page.getByRole("alert").last()).toContainText(words);
  }
  await user.visit("minesweeper/analyse");
  await user.open(link.slice(0, -9));
  await expect(user.dialog.getByRole("alert")).toContainText("cut short");
  await expect(user.answers).toContainText("4 layouts fit");
});

test("a link is copied during the press itself, as Safari demands", async ({ user, page }) => {
  await page.addInitScript(() => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    const refuse = () => Promise.reject(new DOMException("no gesture", "NotAllowedError"));
    navigator.clipboard.writeText = refuse;
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else tells what is being handled
    navigator.clipboard.write = (items) => (window.event?.type === "click" ? write(items) : refuse());
  });
  expect(await linkToFiftyFifty(user)).toContain("#/minesweeper/analyse?v=1&d=");
});

test("the messages of Open speak of the fields that it has", async ({ user }) => {
  const message = user.dialog.getByRole("alert");
  await user.visit("minesweeper/analyse");
  await user.open("");
  await expect(message).toHaveText("Paste a position, or choose a file.");
  await user.type({ "Paste it here": "2 3 1\n1..\n1.Z" });
  await user.push("Open");
  await expect(message).toHaveText(/^Line 3, column 3: [^`]*The field Signs says what other signs mean\.$/);
  await user.type({ Signs: "Z" });
  await user.push("Open");
  await expect(message).toHaveText(/^In the field Signs: found "Z"/);
  await user.push("Close");

  await user.visit("minesweeper/review");
  await user.open("hello");
  await expect(message).toContainText("no sign of ours");
  await expect(message).not.toContainText(/option|field/);
});
