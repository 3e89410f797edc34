; RUN reserved: rivet compile -S -ffixed-x8 %s -o -

declare void @use(ptr)

define void @dynamic(i64 %n) {
  %bytes = alloca i8, i64 %n
  call void @use(ptr %bytes)
  ret void
}

; reserved: frame-errors.ll:5:13: error: 'dynamic' needs s0 for its frame
; reserved: 5 | define void @dynamic(i64 %n) {
; reserved: | ^~~~~~~~
; reserved: hint: do not reserve that register with -ffixed-xN
; reserved: exit 1
