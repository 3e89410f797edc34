; RUN rv32: rivet compile -S -march=rv32im %s -o -

define i64 @add(i64 %a, i64 %b) {
  %sum = add i64 %a, %b
  ret i64 %sum
}

define i64 @widening(i32 %a, i32 %b) {
  %x = sext i32 %a to i64
  %y = sext i32 %b to i64
  %product = mul i64 %x, %y
  ret i64 %product
}

define i1 @negative(i64 %a) {
  %sign = icmp slt i64 %a, 0
  ret i1 %sign
}

; rv32: add:
; rv32: add a2, a2, a0
; rv32: sltu a0, a2, a0
; rv32: add a1, a1, a3
; rv32: add a1, a1, a0
; rv32: mv a0, a2
; rv32: ret
; rv32: widening:
; rv32: mul a2, a0, a1
; rv32: mulh a1, a0, a1
; rv32: mv a0, a2
; rv32: ret
; rv32: negative:
; rv32: sltz a0, a1
; rv32: ret
