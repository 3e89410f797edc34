; Poison that is stored in some bytes of a local leaves the others as they are. The status is the
; number of the failing check.
@gate = global i64 0

; The counter wraps, and so becomes poison, in the low half.
define i32 @stored(i32 %from, i32 %count) noinline {
entry:
  %cell = alloca i64
  %high = getelementptr i8, ptr %cell, i64 4
  store i64 u0x600000000, ptr %cell
  br label %loop
loop:
  %i = phi i32 [ %from, %entry ], [ %next, %latch ]
  %trip = phi i32 [ 0, %entry ], [ %trips, %latch ]
  %next = add nuw i32 %i, 1
  %state = load volatile i64, ptr @gate
  %open = icmp eq i64 %state, 0
  br i1 %open, label %write, label %latch
write:
  store volatile i64 0, ptr @gate
  store i32 %next, ptr %cell
  br label %latch
latch:
  %trips = add i32 %trip, 1
  %more = icmp ne i32 %trips, %count
  br i1 %more, label %loop, label %done
done:
  %result = load i32, ptr %high
  ret i32 %result
}

; The same, in a pair that is copied as one word.
define i32 @copied(i32 %from, i32 %count) noinline {
entry:
  %pair = alloca { i32, i32 }, align 8
  %cell = alloca i64
  %second = getelementptr i8, ptr %pair, i64 4
  %high = getelementptr i8, ptr %cell, i64 4
  store i32 6, ptr %second
  store i64 0, ptr %cell
  br label %loop
loop:
  %i = phi i32 [ %from, %entry ], [ %next, %latch ]
  %trip = phi i32 [ 0, %entry ], [ %trips, %latch ]
  %next = add nuw i32 %i, 1
  %state = load volatile i64, ptr @gate
  %open = icmp eq i64 %state, 0
  br i1 %open, label %write, label %latch
write:
  store volatile i64 0, ptr @gate
  store i32 %next, ptr %pair
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %cell, ptr align 8 %pair, i64 8, i1 false)
  br label %latch
latch:
  %trips = add i32 %trip, 1
  %more = icmp ne i32 %trips, %count
  br i1 %more, label %loop, label %done
done:
  %result = load i32, ptr %high
  ret i32 %result
}

; The same, in a lane of a vector whose bytes are read as another type.
define i32 @lane(i32 %from) noinline {
  %cell = alloca <2 x i32>
  %high = getelementptr i8, ptr %cell, i64 4
  %next = add nuw i32 %from, 1
  %both = insertelement <2 x i32> <i32 0, i32 6>, i32 %next, i32 0
  store <2 x i32> %both, ptr %cell
  %half = load i16, ptr %high
  %result = zext i16 %half to i32
  ret i32 %result
}

define i32 @main() {
  %stored = call i32 @stored(i32 -2, i32 3)
  %stored.right = icmp eq i32 %stored, 6
  %copied = call i32 @copied(i32 -2, i32 3)
  %copied.right = icmp eq i32 %copied, 6
  %lane = call i32 @lane(i32 -1)
  %lane.right = icmp eq i32 %lane, 6
  %third = select i1 %lane.right, i32 0, i32 3
  %second = select i1 %copied.right, i32 %third, i32 2
  %first = select i1 %stored.right, i32 %second, i32 1
  ret i32 %first
}
