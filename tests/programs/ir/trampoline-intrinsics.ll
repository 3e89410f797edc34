; A nested function, called through a trampoline in memory that may be executed.

module asm ".pushsection .trampolines, \22awx\22; .balign 8; memory: .zero 32; .popsection"

@memory = external dso_local global [32 x i8]

define internal i32 @nested(ptr nest %outer, i32 %x) {
  %y = load i32, ptr %outer
  %difference = sub i32 %x, %y
  ret i32 %difference
}

define i32 @main() {
  %local = alloca i32
  store i32 42, ptr %local
  call void @llvm.init.trampoline(ptr @memory, ptr @nested, ptr %local)
  %function = call ptr @llvm.adjust.trampoline(ptr @memory)
  %status = call i32 %function(i32 42)
  ret i32 %status
}
