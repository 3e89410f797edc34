; Counters at the ends of their types, and shifts that are longer than a register on RV32. The
; status is the number of the failing check.
@stop = global i8 -100
@wide = global [8 x i64] [i64 u0x1100000001, i64 u0x2200000002, i64 u0x3300000003, i64 u0x4400000004,
                          i64 u0x5500000005, i64 u0x6600000006, i64 u0x7700000007, i64 u0x8800000008]
@narrow = global [8 x i8] zeroinitializer

; The counter would only pass its limit by wrapping to its start, but the other exit comes first.
define i8 @leaves_early() noinline {
entry:
  br label %loop
loop:
  %i = phi i8 [ -128, %entry ], [ %next, %latch ]
  %stop = load volatile i8, ptr @stop
  %found = icmp eq i8 %i, %stop
  br i1 %found, label %done, label %latch
latch:
  %next = add nsw i8 %i, 2
  %more = icmp slt i8 %i, 127
  br i1 %more, label %loop, label %done
done:
  ret i8 %i
}

define void @high_bytes(ptr noalias %to, ptr noalias %from, i32 %count) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %source = getelementptr i64, ptr %from, i32 %i
  %word = load i64, ptr %source
  %high = lshr i64 %word, 32
  %byte = trunc i64 %high to i8
  %target = getelementptr i8, ptr %to, i32 %i
  store i8 %byte, ptr %target
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  ret void
}

define i32 @main() {
  %last = call i8 @leaves_early()
  call void @high_bytes(ptr @narrow, ptr @wide, i32 8)
  %bytes = load i64, ptr @narrow, align 1
  %early = icmp ne i8 %last, -100
  %low = icmp ne i64 %bytes, u0x8877665544332211
  %second = select i1 %low, i32 2, i32 0
  %status = select i1 %early, i32 1, i32 %second
  ret i32 %status
}
