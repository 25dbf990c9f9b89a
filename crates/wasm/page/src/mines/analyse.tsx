/** Analyse: a position that can be painted, with its odds, its count and its reasons. */

import { type Board, change, type Format, svg, write } from "grid-solvers/minecount";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { type Axis, blank, type Cell, marksOf, nameOf, sizeOf } from "../state/grid.js";
import { dismiss, reportError } from "../state/notices.js";
import type { Screen } from "../state/routes.js";
import { useWork } from "../state/store.js";
import { Checkbox, Choice, DigitsInput, Field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { type Export, ExportDialog } from "../ui/exporter.js";
import { DialogButton, Layout } from "../ui/layout.js";
import { Legend } from "../ui/legend.js";
import { Opener, type Opening } from "../ui/opener.js";
import { useEscape } from "../ui/use-keys.js";
import { type Content, CONTENTS, isNumber, isUnknown, PAINTS } from "./cells.js";
import { useFindings } from "./findings.js";
import { type Caveat, type Mark, MARKS, MineBoard, pictureOf } from "./mine-board.js";
import { nextFlag, type Paint, paintOf, Typing, undealt, withPaint } from "./painting.js";
import { useReason } from "./reason.js";
import { Correction, OpenMatters } from "./screenshot/cards.js";
import { corrected, withTotal, writtenDown } from "./screenshot/changes.js";
import { inPicture, onBoard } from "./screenshot/form.js";
import { Backdrop, WholePicture } from "./screenshot/picture.js";
import { type Size, SizeFields } from "./size-fields.js";
import { screenshotReader, solver } from "./solver.js";
import { type Analysis, analysis } from "./stores.js";
import { hasLineTotals, withLineTotal, withoutLineTotals } from "./sums.js";
import { DealingField, otherSumsOf, PerCellField, Regions } from "./variants.js";

type Tool = "ask" | "paint" | "correct";

const TOTAL_DIGITS = 3;

const OPENING: Opening<Board | Analysis> = {
  thing: "position",
  formats:
    "Typed rows, a spreadsheet, JSON, a .mine or .mbf file, a game ID, a link, a replay, or a screenshot in PNG, JPEG or WebP.",
  signs: "hidden=x,zero=-",
  asksForMines: true,
  read: (source, watching) => solver.run("readBoards", source, watching),
  readPicture: (picture, watching) => screenshotReader.run("read", picture, watching),
  accept: (item) => analysis.open("board" in item ? item : { board: item }),
};

function exportsOf({ board, screenshot }: Analysis): Export[] {
  const as = (name: string, format: Exclude<Format, "mbf">, ending: string): Export => ({
    name,
    fileName: `position.${ending}`,
    write: (options) => {
      const written = screenshot ? writtenDown({ board, screenshot }, options.onWarning) : board;
      return write(written, format, options);
    },
  });
  return [
    as("Text", "text", "txt"),
    as("JSON", "json", "json"),
    as("JSMinesweeper (.mine)", "mine", "mine"),
    { name: "Picture (SVG)", fileName: "position.svg", write: () => svg(board) },
  ];
}

/** On a doubtful cell, painting says what the picture shows. */
function painted({ board, screenshot }: Analysis, cell: Cell, paint: Paint): Analysis {
  const doubt = screenshot?.doubtful.find((other) => nameOf(onBoard(screenshot, other)) === nameOf(cell));
  if (screenshot && doubt) return corrected({ board, screenshot }, [doubt], paint.content);
  return { board: withPaint(board, cell, paint), ...(screenshot && { screenshot }) };
}

function totalled({ board, screenshot }: Analysis, mines: number | undefined): Analysis {
  if (screenshot) return withTotal({ board, screenshot }, mines);
  return { board: { ...undealt(board), mines, density: undefined } };
}

/** The picture would make a link far too long, and may show more than its owner means to give away. */
function withoutPicture(work: Analysis): Analysis {
  return work.screenshot ? { ...work, screenshot: { ...work.screenshot, image: undefined } } : work;
}

/** What to show in each doubtful cell, by its name on the board: a number as it was read, and else its odds. */
function doubtsOf({ board, screenshot }: Analysis): Map<string, Content> {
  return new Map(
    screenshot?.doubtful.map((cell) => {
      const place = onBoard(screenshot, cell);
      const claimed = CONTENTS.at(board.cells, place);
      return [nameOf(place), claimed === "safe" ? CONTENTS.at(screenshot.cells, cell) : claimed];
    }),
  );
}

function NewDialog({
  board,
  onDone,
  onClose,
}: {
  board: Board;
  onDone: () => void;
  onClose: () => void;
}): JSX.Element {
  const [size, setSize] = useState<Size>({ ...sizeOf(board.cells), mines: board.mines ?? 0 });
  const [perCell, setPerCell] = useState(board.per_cell ?? 1);
  const create = (): void => {
    const classic = { cells: blank(size.rows, size.cols), mines: size.mines };
    analysis.open({ board: perCell > 1 ? change(classic, { perCell, dealing: board.dealing }) : classic });
    onDone();
    onClose();
  };
  return (
    <Dialog title="New position" action="Create" onSubmit={create} onClose={onClose}>
      <SizeFields size={size} perCell={perCell} onChange={setSize} />
      <PerCellField most={perCell} onChange={setPerCell} />
    </Dialog>
  );
}

function Analyse(): JSX.Element {
  const work = useWork(analysis);
  const { board, screenshot } = work;
  const tools: Tool[] = screenshot ? ["ask", "paint", "correct"] : ["ask", "paint"];
  const [chosenTool, setTool] = useState<Tool>("ask");
  const tool = tools.includes(chosenTool) ? chosenTool : "ask";
  const perCell = board.per_cell ?? 1;
  const [chosenBrush, setBrush] = useState<Content>("1");
  const brush = perCell > 1 || PAINTS.includes(chosenBrush) ? chosenBrush : "1";
  const stroke = useRef<Paint>({ content: brush });
  const [typing] = useState(() => new Typing());
  const [wantsTotals, setWantsTotals] = useState(false);
  // A screenshot's board may yet lose its added lines, which would move the cells under a sum.
  const takesTotals = !screenshot && (wantsTotals || hasLineTotals(board));
  const otherSums = otherSumsOf(board);
  /** The board as the user last changed it here. While they paint, the view stays where they put it. */
  const edited = useRef<Board | undefined>(undefined);

  const [question, setQuestion] = useState<{ board: Board; cell?: Cell; toCorrect?: Cell }>();
  const ask = (cell: Cell | undefined): void => setQuestion({ board, cell });
  const asked = question?.board === board ? question.cell : work.asked;
  const correct = (toCorrect: Cell | undefined): void => setQuestion({ board, toCorrect });
  /** A cell of the picture. */
  const toCorrect = question?.board === board ? question.toCorrect : undefined;
  const chosen = screenshot && toCorrect ? onBoard(screenshot, toCorrect) : asked;
  const doubts = doubtsOf(work);
  const isThere = screenshot && ((cell: Cell): boolean => inPicture(screenshot, cell) !== undefined);
  const caveatOf = (cell: Cell): Caveat | undefined =>
    isThere?.(cell) === false ? "beyond" : doubts.has(nameOf(cell)) ? "doubtful" : undefined;
  const backdrop = tool === "correct" && screenshot?.image && <Backdrop screenshot={screenshot} />;
  const found = useFindings(board, ask, isThere);
  const isAskable = (cell: Cell): boolean => isUnknown(CONTENTS.at(board.cells, cell));
  const reason = useReason(board, found.isCounted && asked && isAskable(asked) ? asked : undefined);
  const marks = reason.view
    ? reason.marks
    : new Map([...found.marks, ...marksOf<Mark>(["chosen", chosen && [chosen]])]);
  useEscape(chosen && (() => ask(undefined)));

  function edit(changed: Analysis): Analysis {
    edited.current = changed.board;
    return changed;
  }

  function settle(settled: Analysis): void {
    correct(undefined);
    analysis.set(settled);
  }

  function paint(cell: Cell, chosenPaint: Paint): void {
    stroke.current = chosenPaint;
    analysis.set(edit(painted(analysis.work, cell, chosenPaint)));
  }

  function onPress(cell: Cell, isOther: boolean): void {
    const now = analysis.work.board;
    const content = CONTENTS.at(now.cells, cell);
    const isCorrecting = tool === "correct" || (doubts.has(nameOf(cell)) && (tool === "ask" || isOther));
    if (screenshot && isCorrecting) correct(inPicture(screenshot, cell));
    else if (isOther && (tool === "paint" || isUnknown(content))) paint(cell, nextFlag(now, cell));
    else if (tool === "paint") paint(cell, paintOf(now, cell, brush));
    else ask(isAskable(cell) && asked?.join() !== cell.join() ? cell : undefined);
  }

  function onKey(key: string, cell: Cell): boolean {
    const now = analysis.work.board;
    const content = typing.contentOf(now, cell, key);
    if (content) paint(cell, paintOf(now, cell, content));
    return content !== undefined;
  }

  const onDrag = (cell: Cell): void => analysis.amend(edit(painted(analysis.work, cell, stroke.current)));

  /** The package refuses rules that are past its limits, or that the board's stacks do not keep. */
  function changeRules(changed: (board: Board) => Board): void {
    try {
      analysis.set(edit({ board: changed(undealt(board)) }));
      dismiss();
    } catch (error) {
      reportError(error, "This cannot be changed");
      // Drawn again, the field shows the board's own value.
      ask(undefined);
    }
  }

  function showTotals(areShown: boolean): void {
    setWantsTotals(areShown);
    if (!areShown && hasLineTotals(board)) changeRules(withoutLineTotals);
  }

  function totalOf(axis: Axis, index: number, mines: number | undefined, label: string): JSX.Element {
    function onChange(typed: number | undefined): void {
      setWantsTotals(true);
      changeRules((own) => withLineTotal(own, axis, index, typed));
    }
    return (
      <DigitsInput label={label} value={mines} digits={TOTAL_DIGITS} placeholder="?" onChange={onChange} />
    );
  }

  return (
    <Layout
      store={analysis}
      shared={{ route: analysis.route, work: withoutPicture(work) }}
      answer={toCorrect ?? asked ?? found.subject}
      help="Press a hidden cell to ask about it. Right-click, hold or Shift+Enter flags it. Typing 0 to 8, F, M or a full stop paints a cell. With several mines a cell, a flag or a mine on its like adds one, and two digits in a row are one number."
      actions={
        <>
          <DialogButton
            label="New"
            dialog={(close) => <NewDialog board={board} onDone={() => setTool("paint")} onClose={close} />}
          />
          <Opener opening={OPENING} />
          <DialogButton
            label="Export"
            dialog={(close) => <ExportDialog formats={exportsOf(work)} onClose={close} />}
          />
        </>
      }
      board={
        <MineBoard
          position={board}
          odds={backdrop ? undefined : found.odds}
          shown={doubts}
          caveatOf={caveatOf}
          backdrop={backdrop}
          totalOf={screenshot ? undefined : totalOf}
          takesTotals={takesTotals}
          marks={marks}
          reveal={reason.subject ?? chosen ?? (edited.current === board ? undefined : found.subject)}
          onPress={onPress}
          onDrag={tool === "paint" ? onDrag : undefined}
          onKey={onKey}
        />
      }
      tools={
        <>
          <Choice label="Tool" options={tools} value={tool} onChange={setTool} />
          {tool === "paint" && (
            <Choice
              label="Brush"
              options={PAINTS}
              value={brush}
              onChange={setBrush}
              faceOf={(content) => pictureOf(content) ?? <span class="swatch covered" />}
            />
          )}
          {tool === "paint" && perCell > 1 && (
            <label class="row brush-value">
              Number
              <DigitsInput
                value={isNumber(brush) ? Number(brush) : undefined}
                digits={2}
                placeholder="9+"
                onChange={(number) => setBrush(number === undefined ? "hidden" : `${number}`)}
              />
            </label>
          )}
        </>
      }
    >
      {reason.view}
      {screenshot && toCorrect && (
        <Correction
          key={nameOf(toCorrect)}
          work={{ board, screenshot }}
          cell={toCorrect}
          onChange={settle}
          onClose={() => correct(undefined)}
        />
      )}
      {screenshot && !toCorrect && (
        <OpenMatters work={{ board, screenshot }} onChange={settle} onCorrect={correct} />
      )}
      {found.view}
      <Legend marks={marks} names={MARKS} />
      {screenshot?.mayBeWhole !== false && (
        <div class="row">
          <Field label="Mines in all">
            <DigitsInput
              value={board.mines}
              digits={5}
              placeholder={board.density === undefined ? "any" : `density ${board.density}`}
              onChange={(mines) => analysis.set(edit(totalled(work, mines)))}
            />
          </Field>
          {!screenshot && (
            <PerCellField
              most={perCell}
              onChange={(most) => changeRules((own) => change(own, { perCell: most }))}
            />
          )}
        </div>
      )}
      {perCell > 1 && (
        <DealingField
          dealing={board.dealing}
          onChange={(dealing) => changeRules((own) => change(own, { dealing }))}
        />
      )}
      {!screenshot && <Checkbox label="Row and column totals" isOn={takesTotals} onChange={showTotals} />}
      {otherSums && <p class="aside">{otherSums}</p>}
      <Regions board={board} />
      {screenshot && <WholePicture screenshot={screenshot} move={found.move} />}
      <p class="aside">
        A small number is a cell’s chance of {perCell > 1 ? "any" : "a"} mine, in percent. Press a hidden cell
        to ask why.{" "}
        {screenshot
          ? "If a cell was misread, choose Correct and press it."
          : "You can paste, drop or open a screenshot of your game."}
      </p>
    </Layout>
  );
}

export const screen: Screen = { View: Analyse, store: analysis };
