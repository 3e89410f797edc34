; RUN fold: rivet compile -run-pass=fold-copies %s -o - | grep =|^s[dw]

function f stage=allocated
b0:
  a2 = COPY a1
  a3 = add a2 a2
  a4 = addi a3 imm=1 ; nothing reads it
  a0 = COPY a3
  a5 = COPY a1 ; stays, because its source changes before it is read
  a1 = addi a1 imm=1
  sw a1 a5
  RETURN (a0)

; fold: function f index=0 stage=allocated arch=rv64imafdc_zifencei abi=lp64d level=O2
; fold: a0 = add a1 a1
; fold: a5 = COPY a1
; fold: a1 = addi a1 imm=1
; fold: sw a1 a5
