; What is local to a module can be changed, and nothing else.
; RUN opt: rivet opt %s | grep ^(?!target|declare|!).

@limit = internal global i32 40
@unread = internal global i32 0
@shared = global i32 2
@cell = internal global i32 0

; Once %where is known to be @cell, this no longer touches only what its arguments point to.
define internal i32 @bump(ptr %where, i32 %unused, i32 %by) noinline nounwind memory(argmem: readwrite) {
  store i32 %by, ptr %where
  ret i32 5
}

define i32 @entry(i32 %x) {
  store i32 %x, ptr @unread
  store i32 1, ptr @cell
  %five = call i32 @bump(ptr @cell, i32 %x, i32 %x)
  %cell = load i32, ptr @cell
  %limit = load i32, ptr @limit
  %shared = load i32, ptr @shared
  %a = add i32 %limit, %five
  %b = add i32 %a, %shared
  %c = add i32 %b, %cell
  ret i32 %c
}

; opt: @shared = global i32 2
; opt: @cell = internal global i32 0
; opt: define internal void @bump(i32 %by) local_unnamed_addr #0 {
; opt: store i32 %by, ptr @cell, align 4
; opt: ret void
; opt: }
; opt: define i32 @entry(i32 %x) local_unnamed_addr #1 {
; opt: store i32 1, ptr @cell, align 4
; opt: tail call void @bump(i32 %x)
; opt: %cell = load i32, ptr @cell, align 4
; opt: %shared = load i32, ptr @shared, align 4
; opt: %1 = add i32 %shared, %cell
; opt: %2 = add i32 %1, 45
; opt: ret i32 %2
; opt: }
; opt: attributes #0 = { noinline nounwind willreturn memory(write, argmem: none, inaccessiblemem: none) }
; opt: attributes #1 = { nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) }
