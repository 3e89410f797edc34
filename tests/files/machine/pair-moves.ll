; RUN pair: rivet compile -run-pass=pair %s -o - | grep ^function|COPY|cm_

function in_either_order stage=framed arch=rv32imac_zdinx
b0:
  a3 = COPY a5
  t0 = add a4 a5 ; only reads the sources
  a2 = COPY a4
  RETURN (a2*2)

function reads_later_destination stage=framed arch=rv32imac_zdinx
b0:
  a2 = COPY a4
  t0 = add a3 a3
  a3 = COPY a5
  RETURN (a2*2)

function writes_later_source stage=framed arch=rv32imac_zdinx
b0:
  a2 = COPY a4
  a5 = add a0 a0
  a3 = COPY a5
  RETURN (a2*2)

function from_zero_and_ra stage=framed arch=rv32imac_zdinx
b0:
  a2 = COPY zero
  a3 = COPY ra
  RETURN (a2*2)

function crossed stage=framed arch=rv32imac_zdinx
b0:
  a2 = COPY a5
  a3 = COPY a4
  RETURN (a2*2)

function zcmp stage=framed arch=rv64imac_zcmp
b0:
  s7 = COPY a1
  s0 = COPY a0
  t0 = add s0 s7
  a0 = COPY s2
  a1 = COPY s2
  s8 = COPY a0 ; beyond the instruction's reach
  s1 = COPY a1
  RETURN

; pair: function in_either_order index=0 stage=framed arch=rv32imac_zdinx abi=ilp32 level=O2
; pair: a2*2 = COPY a4*2
; pair: function reads_later_destination index=0 stage=framed arch=rv32imac_zdinx abi=ilp32 level=O2
; pair: a2 = COPY a4
; pair: a3 = COPY a5
; pair: function writes_later_source index=0 stage=framed arch=rv32imac_zdinx abi=ilp32 level=O2
; pair: a2 = COPY a4
; pair: a3 = COPY a5
; pair: function from_zero_and_ra index=0 stage=framed arch=rv32imac_zdinx abi=ilp32 level=O2
; pair: a2 = COPY zero
; pair: a3 = COPY ra
; pair: function crossed index=0 stage=framed arch=rv32imac_zdinx abi=ilp32 level=O2
; pair: a2 = COPY a5
; pair: a3 = COPY a4
; pair: function zcmp index=0 stage=framed arch=rv64imac_zcmp abi=lp64 level=O2
; pair: cm_mvsa01 def:s0 def:s7 (a0*2) effects=0
; pair: cm_mva01s s2 s2 (def:a0*2) effects=0
; pair: s8 = COPY a0
; pair: s1 = COPY a1
