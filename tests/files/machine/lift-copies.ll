; RUN lift: rivet compile -run-pass=lift-copies %s -o - | grep ^b\d|^a\d|^[A-Z]

; a2 is dead on the other arm of b0, but a3 is read on the other arm of b2.
function f stage=allocated level=OZ
b0:
  BRANCH.beq a0 zero -> b1:0.5 b2:0.5
b1:
  a2 = LI imm=1
  JUMP -> b5
b2:
  a2 = LI imm=2
  BRANCH.beq a1 zero -> b3:0.5 b4:0.5
b3:
  a3 = COPY a0
  JUMP -> b5
b4:
  a3 = add a3 a3
  JUMP -> b5
b5:
  RETURN (a2) (a3)

; lift: b0:
; lift: a2 = LI imm=1
; lift: BRANCH.beq a0 zero -> b1:0.5 b2:0.5
; lift: b1:
; lift: JUMP -> b5
; lift: b2:
; lift: a2 = LI imm=2
; lift: BRANCH.beq a1 zero -> b3:0.5 b4:0.5
; lift: b3:
; lift: a3 = COPY a0
; lift: JUMP -> b5
; lift: b4:
; lift: a3 = add a3 a3
; lift: JUMP -> b5
; lift: b5:
; lift: RETURN (a2) (a3)
