; RUN name: rivet opt --passes=sroa,gvn %s
; RUN level: rivet opt -O7 %s

define void @nothing() {
  ret void
}

; name: rivet: error: the optimiser has no pass 'gvn'
; name: hint: the passes are: hints, sroa, simplify, simplify-cfg, propagate, correlate, thread-jumps, form-selects, loads, copies, dead-stores, tail-recursion, tail-calls, settle-hints, rotate, licm, unswitch, induction, idioms, unroll-fully, unroll, switch-tables, vectorize, slp, late-loads, inline, infer-attributes, dead-globals, constant-globals, arguments, drop-available
; name: exit 1

; level: rivet: error: bad value '7' for -O
; level: hint: choose -O0, -O1, -O2, -O3, -Os or -Oz
; level: exit 1
