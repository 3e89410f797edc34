; A fused multiply-add of bfloats rounds once. 1.5 * (1 + 1/128) and 1.5 * (1 + 3/128) each lie halfway
; between two bfloats, so the sign of the tiniest addend decides. The status is the failing row.

; Two factors, an addend and the result.
@rows = global [7 x [4 x i16]] [
  [4 x i16] [i16 u0x3fc0, i16 u0x3f81, i16 u0x8080, i16 u0x3fc1],
  [4 x i16] [i16 u0x3fc0, i16 u0x3f81, i16 u0x0000, i16 u0x3fc2],
  [4 x i16] [i16 u0x3fc0, i16 u0x3f83, i16 u0x0080, i16 u0x3fc5],
  [4 x i16] [i16 u0x3fc0, i16 u0x3f83, i16 u0x8080, i16 u0x3fc4],
  [4 x i16] [i16 u0xbfc0, i16 u0x3f81, i16 u0x0080, i16 u0xbfc1],
  [4 x i16] [i16 u0xbfc0, i16 u0x3f83, i16 u0x8080, i16 u0xbfc5],
  [4 x i16] [i16 u0x7f80, i16 u0x3f80, i16 u0x3f80, i16 u0x7f80]]

define i32 @main() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %good ]
  %next = add i32 %i, 1
  %row = getelementptr [4 x i16], ptr @rows, i32 %i
  %second = getelementptr i16, ptr %row, i32 1
  %third = getelementptr i16, ptr %row, i32 2
  %fourth = getelementptr i16, ptr %row, i32 3
  %a = load bfloat, ptr %row
  %b = load bfloat, ptr %second
  %c = load bfloat, ptr %third
  %expected = load i16, ptr %fourth
  %result = call bfloat @llvm.fma.bf16(bfloat %a, bfloat %b, bfloat %c)
  %bits = bitcast bfloat %result to i16
  %right = icmp eq i16 %bits, %expected
  br i1 %right, label %good, label %bad
good:
  %more = icmp ne i32 %next, 7
  br i1 %more, label %loop, label %done
bad:
  ret i32 %next
done:
  ret i32 0
}
