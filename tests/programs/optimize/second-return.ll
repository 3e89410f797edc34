; Only a local may lose its value at a longjmp, though nothing else can name these objects either. The
; status is the number of the failing check.
@again = internal global [64 x i64] zeroinitializer, align 16
@cell = global i32 0

declare noalias ptr @malloc(i32 signext)
declare i32 @setjmp(ptr) returns_twice
declare void @longjmp(ptr, i32 signext) noreturn

define i32 @on_the_heap() noinline {
  %cell = call ptr @malloc(i32 4)
  store i32 1, ptr %cell
  %answer = call i32 @setjmp(ptr @again)
  %first = icmp eq i32 %answer, 0
  br i1 %first, label %change, label %read
change:
  store i32 2, ptr %cell
  call void @longjmp(ptr @again, i32 1)
  unreachable
read:
  %value = load i32, ptr %cell
  ret i32 %value
}

define i32 @restricted(ptr noalias %cell) noinline {
  store i32 1, ptr %cell
  %answer = call i32 @setjmp(ptr @again)
  %first = icmp eq i32 %answer, 0
  br i1 %first, label %change, label %read
change:
  store i32 2, ptr %cell
  call void @longjmp(ptr @again, i32 1)
  unreachable
read:
  %value = load i32, ptr %cell
  ret i32 %value
}

define i32 @main() {
  %heap = call i32 @on_the_heap()
  %heap.right = icmp eq i32 %heap, 2
  %argument = call i32 @restricted(ptr @cell)
  %argument.right = icmp eq i32 %argument, 2
  %second = select i1 %argument.right, i32 0, i32 2
  %first = select i1 %heap.right, i32 %second, i32 1
  ret i32 %first
}
