//! Changing one half of an adjacency: its rule, or its topology.

use crate::{Adjacency, Error, ErrorKind, Neighborhood, Topology};

impl Adjacency {
    /// This adjacency with another rule, another topology or both. What is not given stays, and a
    /// list of edges counts as flat.
    ///
    /// # Errors
    /// As [`Adjacency::new`], or if only the topology of a list of edges is to change.
    ///
    /// ```
    /// use grid_core::{Adjacency, Dims, Neighborhood, Topology};
    /// let hex = Adjacency::new(Dims::new(4, 4)?, Neighborhood::Hex, Topology::Flat)?;
    /// let joined = hex.rewired(None, Some(Topology::Torus))?;
    /// assert_eq!(joined.rule(), Some((Neighborhood::Hex, Topology::Torus)));
    /// # Ok::<(), grid_core::Error>(())
    /// ```
    pub fn rewired(
        &self,
        rule: Option<Neighborhood>,
        topology: Option<Topology>,
    ) -> Result<Self, Error> {
        let (old_rule, old_topology) = self.rule().unzip();
        match (rule.or(old_rule), topology.or(old_topology).unwrap_or(Topology::Flat)) {
            (Some(rule), topology) => Self::new(self.dims(), rule, topology),
            (None, Topology::Flat) => Ok(self.clone()),
            (None, topology) => Err(Error::new(
                ErrorKind::Adjacency,
                format!(
                    "these neighbours are a list of pairs, with no rule to carry round a {topology}; name an adjacency too"
                ),
            )),
        }
    }
}
