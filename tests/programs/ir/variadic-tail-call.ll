; clang marks a call `tail` even when it is given a va_list, which points into the caller's frame.

@list = global ptr null

define signext i32 @first(ptr %arguments) noinline {
  %scratch = alloca [256 x i8]
  call void @llvm.memset(ptr %scratch, i8 -1, i32 256, i1 true)
  %argument = load volatile i32, ptr %arguments
  ret i32 %argument
}

define signext i32 @forward(i32 %unused, ...) noinline {
  call void @llvm.va_start(ptr @list)
  %arguments = load ptr, ptr @list
  %result = tail call signext i32 @first(ptr %arguments)
  call void @llvm.va_end(ptr @list)
  ret i32 %result
}

define i32 @main() {
  %result = call signext i32 (i32, ...) @forward(i32 0, i32 42)
  %status = xor i32 %result, 42
  ret i32 %status
}
