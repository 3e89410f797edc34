; RUN compact: rivet compile -run-pass=compact %s -o - | grep =|^s[dw]

function f stage=framed level=OZ
b0:
  sd a0 zero
  sd a0 zero imm=8
  sd a0 zero imm=16
  a1 = lw a0 imm=1000
  a2 = lw a0 imm=1004
  sw a0 a1 imm=1008
  sw t0 a2 ; alone, so a copy would not pay
  RETURN (a0)

; s0 holds the caller's value again from its load on, so no register is free.
function restoring stage=framed level=OZ
b0: state=sp,1024,0,30000000300,0
  s0 = ld sp imm=1016
  s1 = ld sp imm=1008
  fs0 = fld sp imm=1000
  fs1 = fld sp imm=992
  UNWIND state=sp,1024,0,0,0
  RETURN (a0) (a1) (a2) (a3) (a4) (a5)

; compact: function f index=0 stage=framed arch=rv64imafdc_zifencei abi=lp64d level=OZ
; compact: a1 = addi zero
; compact: sd a0 a1
; compact: sd a0 a1 imm=8
; compact: sd a0 a1 imm=16
; compact: a3 = addi a0 imm=992
; compact: a1 = lw a3 imm=8
; compact: a2 = lw a3 imm=12
; compact: sw a3 a1 imm=16
; compact: sw t0 a2
; compact: function restoring index=0 stage=framed arch=rv64imafdc_zifencei abi=lp64d level=OZ
; compact: b0: state=sp,1024,0,30000000300,0
; compact: s0 = ld sp imm=1016
; compact: s1 = ld sp imm=1008
; compact: fs0 = fld sp imm=1000
; compact: fs1 = fld sp imm=992
; compact: UNWIND state=sp,1024,0,0,0
