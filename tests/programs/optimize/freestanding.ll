; options: --libc=none -march=rv64gc
; Without a C library, a loop that fills must not become a call of memset.
@bytes = global [100 x i8] zeroinitializer

define void @fill(ptr %to, i64 %count) noinline {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i8, ptr %to, i64 %i
  store i8 7, ptr %at
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %count
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @_start() {
  call void asm sideeffect ".option push; .option norelax; la gp, __global_pointer$$; .option pop", "~{memory}"()
  call void @fill(ptr @bytes, i64 100)
  %last = load i8, ptr getelementptr (i8, ptr @bytes, i64 99)
  %wrong = icmp ne i8 %last, 7
  %status = zext i1 %wrong to i64
  call void asm sideeffect "ecall", "{x10},{x17}"(i64 %status, i64 93)
  unreachable
}
