; What the optimiser must remember about addresses. The status is the number of the failing check.
@first = internal global i32 0
@second = internal global i32 0
@third = internal global i32 0
@fourth = internal global i32 0
@which = global i32 0
@nothing = global ptr null
@digits = private constant [4 x i32] [i32 1, i32 2, i32 3, i32 4], align 4

; As a table, the switch would load the address of a variable that was thought never to be in memory.
define i32 @store_through_choice(i32 %which) noinline {
  store i32 5, ptr @first
  switch i32 %which, label %other [ i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %d ]
a:
  br label %join
b:
  br label %join
c:
  br label %join
d:
  br label %join
other:
  ret i32 -1
join:
  %chosen = phi ptr [ @first, %a ], [ @second, %b ], [ @third, %c ], [ @fourth, %d ]
  store i32 7, ptr %chosen
  %value = load i32, ptr @first
  ret i32 %value
}

; The byte may not be loaded ahead of the loop: the pointer is null when nothing is counted.
define void @count(ptr %total, i32 %from, i32 %trips) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %counts = icmp ugt i32 %i, %from
  br i1 %counts, label %add, label %latch
add:
  %old = load i8, ptr %total
  %new = add i8 %old, 1
  store i8 %new, ptr %total
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %trips
  br i1 %more, label %loop, label %done
done:
  ret void
}

define i1 @same(ptr %a, ptr %b) noinline {
  %same = icmp eq ptr %a, %b
  ret i1 %same
}

; Two copies of one constant still have two addresses.
define i1 @copies_are_one() noinline {
  %one = alloca [4 x i32], align 4
  %other = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %one, ptr align 4 @digits, i32 16, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %other, ptr align 4 @digits, i32 16, i1 false)
  %same = call i1 @same(ptr %one, ptr %other)
  ret i1 %same
}

define void @step(ptr %state, i32 %trip) noinline {
  %old = load i32, ptr %state
  %new = add i32 %old, 1
  %starts = icmp eq i32 %trip, 0
  %value = select i1 %starts, i32 1, i32 %new
  store i32 %value, ptr %state
  ret void
}

define i32 @spoil(ptr %state) noinline {
  %value = load i32, ptr %state
  store i32 100, ptr %state
  ret i32 %value
}

; The call may not work on the copy, as it needs what it left in the original on the trip before.
define i32 @keeps_state(i32 %trips) noinline {
entry:
  %state = alloca [20 x i32], align 4
  %copy = alloca [20 x i32], align 4
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @step(ptr %state, i32 %i)
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %copy, ptr align 4 %state, i32 80, i1 false)
  %value = call i32 @spoil(ptr %copy)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %trips
  br i1 %more, label %loop, label %done
done:
  ret i32 %value
}

define i32 @main() {
  %zero = load volatile i32, ptr @which
  %null = load volatile ptr, ptr @nothing
  %stored = call i32 @store_through_choice(i32 %zero)
  call void @count(ptr %null, i32 50, i32 9)
  %one = call i1 @copies_are_one()
  %steps = call i32 @keeps_state(i32 3)
  %lost = icmp ne i32 %stored, 7
  %forgot = icmp ne i32 %steps, 3
  %third = select i1 %forgot, i32 3, i32 0
  %second = select i1 %one, i32 2, i32 %third
  %status = select i1 %lost, i32 1, i32 %second
  ret i32 %status
}
