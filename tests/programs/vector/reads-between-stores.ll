; options: -march=rv64gcv --opt=off
; A scalar store stays, and stays in place, when a vector load or a block copy reads it.

define internal void @overwritten(ptr %p, ptr %copy) noinline {
  store i32 5, ptr %p
  %v = load <4 x i32>, ptr %p, align 4
  store i32 6, ptr %p
  store <4 x i32> %v, ptr %copy, align 4
  ret void
}

define internal void @neighbours(ptr %p, ptr %copy) noinline {
  store i32 7, ptr %p, align 8
  %v = load <4 x i32>, ptr %p, align 4
  %next = getelementptr i8, ptr %p, i64 4
  store i32 0, ptr %next
  store <4 x i32> %v, ptr %copy, align 4
  ret void
}

@source = global [4 x i32] zeroinitializer, align 8
@copy = global [4 x i32] zeroinitializer

define i32 @main() {
  call void @overwritten(ptr @source, ptr @copy)
  %five = load volatile i32, ptr @copy
  call void @neighbours(ptr @source, ptr @copy)
  %seven = load volatile i32, ptr @copy
  %bad1 = icmp ne i32 %five, 5
  %bad2 = icmp ne i32 %seven, 7
  %bad = or i1 %bad1, %bad2
  %status = zext i1 %bad to i32
  ret i32 %status
}
