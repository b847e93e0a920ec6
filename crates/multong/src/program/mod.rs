//! A learner's program, built and run as the judge would.
