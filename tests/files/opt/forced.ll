; A call that says `alwaysinline` is inlined even where nothing else is.
; RUN none: rivet opt -O0 %s | grep ^define|call|add

define i32 @next(i32 %x) {
  %sum = add i32 %x, 1
  ret i32 %sum
}

define i32 @twice(i32 %x) {
  %first = call i32 @next(i32 %x) alwaysinline
  %second = call i32 @next(i32 %first)
  ret i32 %second
}

; none: define i32 @next(i32 %x) {
; none: %sum = add i32 %x, 1
; none: define i32 @twice(i32 %x) {
; none: %sum = add i32 %x, 1
; none: %second = call i32 @next(i32 %sum)
