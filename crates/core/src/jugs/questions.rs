//! The three questions, each sent to the shortcut where it applies and to a search where not.

use super::shortcut::Shortcut;
use super::space::Space;
use super::{Amounts, Cost, Error, Goal, Impossible, Plan, Puzzle, search};
use crate::Budget;

impl Puzzle {
    /// The cheapest plan that meets `goal`, or why there is none.
    ///
    /// Takes O(log) steps for two empty jugs with a tap or with a third jug. Otherwise it searches,
    /// in O(jugs²) for each state.
    ///
    /// # Errors
    /// If the goal names a jug that is not there or has the wrong number of amounts, or if a search
    /// would pass `budget`.
    ///
    /// ```
    /// use multong_core::Budget;
    /// use multong_core::jugs::{Cost, Goal, Impossible, Puzzle};
    ///
    /// let puzzle = Puzzle::with_tap(&[4, 6])?;
    /// let measure = |amount| puzzle.plan(&Goal::Measure(amount), Cost::Moves, Budget::default());
    /// assert_eq!(measure(2)??.moves(), 2);
    /// assert_eq!(measure(3)?.unwrap_err(), Impossible::NotAMultiple { amount: 3, divisor: 2 });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn plan(
        &self,
        goal: &Goal,
        cost: Cost,
        budget: Budget<'_>,
    ) -> Result<Result<Plan, Impossible>, Error> {
        match goal {
            Goal::Measure(_) => {}
            Goal::MeasureIn { jug, .. } => self.check_jug(*jug)?,
            Goal::Reach(state) => self.check_length(state)?,
        }
        let space = Space::new(self);
        let target = match space.target(goal) {
            Ok(target) => target,
            Err(reason) => return Ok(Err(reason)),
        };
        let route = match Shortcut::new(&space) {
            Some(shortcut) => shortcut.route(&target, cost),
            None => search::route(&space, &target, cost, budget)?,
        };
        Ok(route.map(|route| Plan::new(space, route)).ok_or(Impossible::Exhausted))
    }

    /// All that `jug` can hold; with `while_empty`, only in states where that jug is empty.
    ///
    /// Takes O(log) steps for two empty jugs with a tap or with a third jug. Otherwise it visits
    /// every state, in O(jugs²) for each.
    ///
    /// # Errors
    /// If either jug is not there, or if a search would pass `budget`.
    ///
    /// ```
    /// use multong_core::{Budget, jugs::Puzzle};
    ///
    /// let amounts = Puzzle::closed(&[8, 9, 10])?.amounts(2, Some(0), Budget::default())?;
    /// assert!(amounts.iter().eq([1, 2, 8, 9, 10]));
    /// # Ok::<(), multong_core::jugs::Error>(())
    /// ```
    pub fn amounts(
        &self,
        jug: usize,
        while_empty: Option<usize>,
        budget: Budget<'_>,
    ) -> Result<Amounts, Error> {
        self.check_jug(jug)?;
        self.check_jug(while_empty.unwrap_or(jug))?;
        let space = Space::new(self);
        let list = match Shortcut::new(&space) {
            Some(shortcut) => shortcut.amounts(jug, while_empty),
            None => search::amounts(&space, jug, while_empty, budget)?,
        };
        Ok(Amounts { list, unit: space.unit })
    }

    /// How many states can be reached, the start included. It costs as much as
    /// [`amounts`](Self::amounts).
    ///
    /// # Errors
    /// If a search would pass `budget`.
    ///
    /// ```
    /// use multong_core::{Budget, jugs::Puzzle};
    ///
    /// assert_eq!(Puzzle::closed(&[3, 5, 8])?.count_states(Budget::default())?, 16);
    /// # Ok::<(), multong_core::jugs::Error>(())
    /// ```
    pub fn count_states(&self, budget: Budget<'_>) -> Result<u64, Error> {
        let space = Space::new(self);
        Ok(match Shortcut::new(&space) {
            Some(shortcut) => shortcut.count_states(),
            None => search::count_states(&space, budget)?,
        })
    }
}
