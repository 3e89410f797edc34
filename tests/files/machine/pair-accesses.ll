; RUN pair: rivet compile -run-pass=pair %s -o - | grep ^function|\b[ls][wd]

function loads stage=framed arch=rv32imac_zilsd
b0:
  a3 = lw a0 imm=12 memory=plain,4,0
  sw a0 t0 imm=16 memory=plain,4,0 ; cannot overlap
  a2 = lw a0 imm=8 memory=plain,8,0
  sw sp zero imm=8
  sw sp zero imm=12
  RETURN (a2*2)

function misaligned stage=framed arch=rv32imac_zilsd
b0:
  a2 = lw a0 memory=plain,4,0
  a3 = lw a0 imm=4 memory=plain,4,0
  RETURN (a2*2)

function volatile stage=framed arch=rv32imac_zilsd
b0:
  a2 = lw a0 memory=plain,8,0
  a3 = lw a0 imm=4 memory=ordered,4,0 effects=5
  RETURN (a2*2)

function may_alias stage=framed arch=rv32imac_zilsd
b0:
  a2 = lw a0 memory=plain,8,0
  sw a1 zero memory=plain,4,0
  a3 = lw a0 imm=4 memory=plain,4,0
  RETURN (a2*2)

function base_changes stage=framed arch=rv32imac_zilsd
b0:
  a0 = lw a0 memory=plain,8,0
  a1 = lw a0 imm=4 memory=plain,4,0
  RETURN (a0*2)

function call_between stage=framed arch=rv32imac_zilsd
b0:
  sw s1 s2 memory=plain,8,0
  CALL symbol=call,f call=2,0
  sw s1 s3 imm=4 memory=plain,4,0
  RETURN

; pair: function loads index=0 stage=framed arch=rv32imac_zilsd abi=ilp32 level=O2
; pair: a2*2 = ld_rv32 a0 imm=8 memory=plain,8,0
; pair: sw a0 t0 imm=16 memory=plain,4,0
; pair: sd_rv32 sp zero imm=8
; pair: function misaligned index=0 stage=framed arch=rv32imac_zilsd abi=ilp32 level=O2
; pair: a2 = lw a0 memory=plain,4,0
; pair: a3 = lw a0 imm=4 memory=plain,4,0
; pair: function volatile index=0 stage=framed arch=rv32imac_zilsd abi=ilp32 level=O2
; pair: a2 = lw a0 memory=plain,8,0
; pair: a3 = lw a0 imm=4 memory=ordered,4,0 effects=5
; pair: function may_alias index=0 stage=framed arch=rv32imac_zilsd abi=ilp32 level=O2
; pair: a2 = lw a0 memory=plain,8,0
; pair: sw a1 zero memory=plain,4,0
; pair: a3 = lw a0 imm=4 memory=plain,4,0
; pair: function base_changes index=0 stage=framed arch=rv32imac_zilsd abi=ilp32 level=O2
; pair: a0 = lw a0 memory=plain,8,0
; pair: a1 = lw a0 imm=4 memory=plain,4,0
; pair: function call_between index=0 stage=framed arch=rv32imac_zilsd abi=ilp32 level=O2
; pair: sw s1 s2 memory=plain,8,0
; pair: sw s1 s3 imm=4 memory=plain,4,0
