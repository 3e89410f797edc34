; RUN undefined: rivet compile -run-pass=allocate %s -o -

function f
b0:
  %96:gpr = COPY a0
  BRANCH.beq %96 zero -> b1:0.5 b2:0.5
b1:
  %97:gpr = LI imm=1
  JUMP -> b2
b2:
  a0 = COPY %97
  RETURN (a0)

; undefined: bad-machine-ir.ll:3:1: error: bad machine IR: b2 reads %97 where it may not have been written
; undefined: 3 | function f
; undefined: | ^~~~~~~~~~
; undefined: exit 1
