"""The best reply to "hold at 20" in Pig to 100, by Storm.

It prints the chance of winning, and the seconds that building and solving took.
"""

import sys
import time
from pathlib import Path

import stormpy

GOAL = 100


def rolls(bust: str) -> str:
    faces = [f"1/6:(total'=total+{face})" for face in range(2, 7)]
    return " + ".join([f"1/6:(total'=0)&{bust}", *faces])


MODEL = f"""
mdp
module pig
  mine : [0..{GOAL}]; theirs : [0..{GOAL}]; total : [0..{GOAL + 6}];
  my_turn : bool init true;
  [] my_turn & mine+total<{GOAL} -> {rolls("(my_turn'=false)")};
  [] my_turn & mine+total<{GOAL} & total>0
     -> (mine'=mine+total)&(total'=0)&(my_turn'=false);
  [] !my_turn & theirs+total<{GOAL} & total<20 -> {rolls("(my_turn'=true)")};
  [] !my_turn & theirs+total<{GOAL} & total>=20
     -> (theirs'=theirs+total)&(total'=0)&(my_turn'=true);
endmodule
"""


def main(folder: Path) -> None:
    file = folder / "reply.prism"
    file.write_text(MODEL)
    began = time.perf_counter()
    program = stormpy.parse_prism_program(str(file))
    query = f"Pmax=? [F my_turn & mine+total>={GOAL}]"
    properties = stormpy.parse_properties(query, program)
    model = stormpy.build_model(program, properties)
    result = stormpy.model_checking(model, properties[0])
    print(result.get_value(model.initial_states[0]), time.perf_counter() - began)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
