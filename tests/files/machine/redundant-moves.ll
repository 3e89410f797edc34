; RUN moves: rivet compile -run-pass=redundant-moves %s -o - | grep ^b\d|^a\d|^[A-Z]

function f stage=allocated
  slot0 spill size=8 align=8
b0:
  SPILL slot0 a1
  a2 = COPY a0
  BRANCH.beq a0 zero -> b1:0.5 b2:0.5
b1:
  a0 = LI ; the branch has shown it to be 0
  a1 = RELOAD slot0
  a3 = RELOAD slot0
  RETURN (a0) (a1) (a3)
b2:
  a0 = COPY a2
  CALL symbol=call,g call=fc02,0
  a1 = RELOAD slot0
  a0 = LI
  RETURN (a0) (a1)

; moves: b0:
; moves: SPILL slot0 a1
; moves: a2 = COPY a0
; moves: BRANCH.beq a0 zero -> b1:0.5 b2:0.5
; moves: b1:
; moves: a3 = COPY a1
; moves: RETURN (a0) (a1) (a3)
; moves: b2:
; moves: CALL symbol=call,g call=fc02,0
; moves: a1 = RELOAD slot0
; moves: a0 = LI
; moves: RETURN (a0) (a1)
