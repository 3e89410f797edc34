; Work goes between a shift and its user, unless the core fuses the two.
; RUN plain:  rivet compile -S -mtune=%S/inputs/plain.model %s -o -
; RUN fusing: rivet compile -S -mtune=%S/inputs/fusing.model %s -o -

define i64 @sums(i64 %a, i64 %b, i64 %c) nounwind {
  %a8 = shl i64 %a, 3
  %first = add i64 %a8, %c
  %b8 = shl i64 %b, 3
  %second = add i64 %b8, %c
  %both = xor i64 %first, %second
  ret i64 %both
}

; plain: sums:
; plain: slli a0, a0, 3
; plain: slli a1, a1, 3
; plain: add a0, a0, a2
; plain: add a1, a1, a2
; plain: xor a0, a0, a1
; plain: ret

; fusing: sums:
; fusing: slli a0, a0, 3
; fusing: add a0, a0, a2
; fusing: slli a1, a1, 3
; fusing: add a1, a1, a2
; fusing: xor a0, a0, a1
; fusing: ret
