//! Designing and counting dice, against general solvers and NumPy.

use std::time::Instant;

use loopwise_dice::{Beats, Census, Chart, Designer, Status};
use serde_json::{Value, json};

use crate::{Bench, Fallible, row, timed};

impl Bench {
    pub(crate) fn design(&self) -> Fallible {
        self.cycle(3, 20, 300.0, 25.0)?;
        for (dice, faces) in (3..=6).flat_map(|dice| [4, 6, 8, 10, 12].map(|faces| (dice, faces))) {
            self.cycle(dice, faces, 20.0, 1.0)?;
        }
        self.paley("Design of Paley 19 with 5 faces, the median of 5 seeds")?;
        let euler = Census::new(6, 1..=30)?.beats(Beats::OverHalf);
        self.census("Census of Project Euler 376", &euler, &json!(["euler", 6, 30]), 30.0)?;
        self.census(
            "Census of proper dice of 10 faces",
            &Census::proper(10)?,
            &json!(["proper", 10]),
            1.0,
        )
    }

    /// The peer is stopped after `limit` seconds.
    fn cycle(&self, dice: usize, faces: usize, limit: f64, goal: f64) -> Fallible {
        let work = format!("Design of a cycle of {dice} d{faces}");
        if !work.contains(&self.filter) {
            return Ok(());
        }
        let (seconds, design) = timed(|| Designer::new().cycle(&vec![faces; dice]));
        let design = design?;
        let weakest = design.weakest_link().filter(|_| design.status() == Status::Optimal);
        let wins = (weakest.ok_or("no proof")?.to_f64() * (faces * faces) as f64).round();
        let theirs = self.designer(&json!(["cycle", dice, faces, limit, wins]), &json!(true))?;
        row(
            &work,
            if theirs < limit { "CP-SAT" } else { "CP-SAT, stopped" },
            theirs,
            seconds,
            goal,
        );
        Ok(())
    }

    fn paley(&self, work: &str) -> Fallible {
        if !work.contains(&self.filter) {
            return Ok(());
        }
        let mut seconds = Vec::new();
        for seed in 0..5 {
            let start = Instant::now();
            let design = Designer::new().seed(seed).tournament_with_faces(&Chart::paley(19)?, 5)?;
            seconds.push(start.elapsed().as_secs_f64());
            design.weakest_link().ok_or("no dice")?;
        }
        seconds.sort_by(f64::total_cmp);
        row(
            work,
            "CaDiCaL",
            self.designer(&json!(["paley", 19, 5, 5]), &json!(true))?,
            seconds[2],
            2.0,
        );
        Ok(())
    }

    fn census(&self, work: &str, census: &Census, task: &Value, goal: f64) -> Fallible {
        if work.contains(&self.filter) {
            let (seconds, tally) = timed(|| census.count());
            row(
                work,
                "NumPy",
                self.designer(task, &json!(tally?.cycles().to_string()))?,
                seconds,
                goal,
            );
        }
        Ok(())
    }

    fn designer(&self, task: &Value, answer: &Value) -> Fallible<f64> {
        Ok(serde_json::from_value(self.script("design_peers.py", task, answer)?)?)
    }
}
