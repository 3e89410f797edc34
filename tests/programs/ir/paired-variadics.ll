; `va_arg` finds a value of two words where the caller put it, in registers and on the stack, under
; any ABI. The status is the number of the failing check.

define i32 @check(i32 %first, ...) noinline {
  %list = alloca ptr
  call void @llvm.va_start(ptr %list)
  %a = va_arg ptr %list, i128
  %b = va_arg ptr %list, i64
  %c = va_arg ptr %list, i32
  %d = va_arg ptr %list, i32
  %e = va_arg ptr %list, i128
  call void @llvm.va_end(ptr %list)
  %a.right = icmp eq i128 %a, u0x10000000000000002
  %b.right = icmp eq i64 %b, u0x300000004
  %e.right = icmp eq i128 %e, u0x70000000000000008
  %third = select i1 %e.right, i32 0, i32 3
  %second = select i1 %b.right, i32 %third, i32 2
  %status = select i1 %a.right, i32 %second, i32 1
  ret i32 %status
}

; The stack pointer has moved by an odd number of words.
define i32 @below(i32 %words) noinline {
  %room = alloca ptr, i32 %words
  store volatile ptr null, ptr %room
  %status = call i32 (i32, ...) @check(i32 0, i128 u0x10000000000000002, i64 u0x300000004, i32 5, i32 6, i128 u0x70000000000000008)
  ret i32 %status
}

define i32 @main() {
  %plain = call i32 (i32, ...) @check(i32 0, i128 u0x10000000000000002, i64 u0x300000004, i32 5, i32 6, i128 u0x70000000000000008)
  %one = call i32 @below(i32 1)
  %two = call i32 @below(i32 2)
  %moved = or i32 %one, %two
  %shifted = shl i32 %moved, 2
  %status = or i32 %plain, %shifted
  ret i32 %status
}
