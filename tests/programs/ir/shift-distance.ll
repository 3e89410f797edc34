; The mask of this shift's distance is dropped after the phi has become a constant, which is then
; far out of range. Only its low bits count.

define i32 @main() {
entry:
  br label %loop
loop:
  %wide = phi i128 [ -2147483650, %entry ], [ 1, %loop ]
  %again = select i1 false, i1 false, i1 false
  br i1 %again, label %loop, label %done
done:
  %distance = and i128 %wide, 127
  %shifted = ashr i128 %wide, %distance
  %word = trunc i128 %shifted to i32
  %status = add i32 %word, 1
  ret i32 %status
}
