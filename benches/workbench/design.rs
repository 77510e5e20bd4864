//! Times the designing and the counting of dice, against general solvers and NumPy.

use std::time::Instant;

use loopwise_benches::{Fallible, median};
use loopwise_dice::{Beats, Census, Chart, Designer, Status};
use serde_json::{Value, json};

use crate::{Bench, Times, timed};

impl Bench {
    pub(crate) fn design_and_census(&self) -> Fallible {
        self.cycle(3, 20, 300.0)?;
        for dice in 3..=6 {
            for faces in [4, 6, 8, 10, 12] {
                self.cycle(dice, faces, 20.0)?;
            }
        }
        self.paley("Design of Paley 19 with 5 faces, the median of 5 seeds")?;

        let euler = Census::new(6, 1..=30)?.beats(Beats::OverHalf);
        self.census("Census of Project Euler 376", &euler, &json!(["euler", 6, 30]))?;
        let proper = Census::proper(10)?;
        self.census("Census of proper dice of 10 faces", &proper, &json!(["proper", 10]))
    }

    /// Finds the cycle whose weakest link is strongest. The peer is stopped after `limit` seconds.
    fn cycle(&self, dice: usize, faces: usize, limit: f64) -> Fallible {
        let work = format!("Design of a cycle of {dice} d{faces}");
        if !self.wants(&work) {
            return Ok(());
        }
        let (ours, design) = timed(|| Designer::new().cycle(&vec![faces; dice]));
        let design = design?;
        if design.status() != Status::Optimal {
            return Err(format!("{work}: the design was not proved the best").into());
        }
        let weakest_link = design.weakest_link().ok_or("no dice were found")?;
        let wins = (weakest_link.to_f64() * (faces * faces) as f64).round();
        let theirs = self.design_peer(&json!(["cycle", dice, faces, limit, wins]), &json!(true))?;
        let peer = if theirs < limit { "CP-SAT" } else { "CP-SAT, stopped" };
        Times { theirs, ours }.print_row(&work, peer);
        Ok(())
    }

    fn paley(&self, work: &str) -> Fallible {
        const SEEDS: u64 = 5;
        if !self.wants(work) {
            return Ok(());
        }
        let mut seconds = Vec::new();
        for seed in 0..SEEDS {
            let start = Instant::now();
            let design = Designer::new().seed(seed).tournament_with_faces(&Chart::paley(19)?, 5)?;
            seconds.push(start.elapsed().as_secs_f64());
            design.weakest_link().ok_or("no dice were found")?;
        }
        let theirs = self.design_peer(&json!(["paley", 19, 5, SEEDS]), &json!(true))?;
        Times { theirs, ours: median(&seconds) }.print_row(work, "CaDiCaL");
        Ok(())
    }

    fn census(&self, work: &str, census: &Census, task: &Value) -> Fallible {
        if !self.wants(work) {
            return Ok(());
        }
        let (ours, tally) = timed(|| census.count());
        let theirs = self.design_peer(task, &json!(tally?.cycles().to_string()))?;
        Times { theirs, ours }.print_row(work, "NumPy");
        Ok(())
    }

    /// The seconds that a task of `design_peers.py` takes, provided that it gives this answer.
    fn design_peer(&self, task: &Value, answer: &Value) -> Fallible<f64> {
        Ok(serde_json::from_value(self.run_script("design_peers.py", task, answer)?)?)
    }
}
