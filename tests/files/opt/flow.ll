; Constants, ranges and conditions decide branches.
; RUN opt: rivet opt --passes=simplify,propagate,correlate,simplify-cfg,thread-jumps,switch-tables,simplify,simplify-cfg %s | grep ^(?!target|declare|attributes|!).

declare void @one()
declare void @other()

; %x is 1 on every trip, which only an optimistic analysis sees.
define i32 @round_a_loop(ptr %p) {
entry:
  br label %loop
loop:
  %x = phi i32 [ 1, %entry ], [ %y, %loop ]
  %y = mul i32 %x, %x
  %more = load volatile i1, ptr %p
  br i1 %more, label %loop, label %done
done:
  ret i32 %y
}

define void @letter(i32 %c) {
entry:
  %from = icmp sge i32 %c, 97
  br i1 %from, label %next, label %done
next:
  %to = icmp sle i32 %c, 122
  br i1 %to, label %yes, label %done
yes:
  call void @one()
  br label %done
done:
  ret void
}

define void @threaded(i1 %c) {
entry:
  br i1 %c, label %left, label %join
left:
  call void @one()
  br label %join
join:
  %code = phi i32 [ 0, %entry ], [ 5, %left ]
  %set = icmp ne i32 %code, 0
  br i1 %set, label %then, label %done
then:
  call void @other()
  br label %done
done:
  ret void
}

define i32 @table(i32 %key) {
entry:
  switch i32 %key, label %done [ i32 3, label %a  i32 4, label %b  i32 6, label %c  i32 7, label %d ]
a:
  br label %done
b:
  br label %done
c:
  br label %done
d:
  br label %done
done:
  %value = phi i32 [ -1, %entry ], [ 10, %a ], [ 300, %b ], [ 30, %c ], [ 40, %d ]
  ret i32 %value
}

; opt: @table.table.0 = private unnamed_addr constant [5 x i16] [i16 10, i16 300, i16 -1, i16 30, i16 40], align 2
; opt: define i32 @round_a_loop(ptr %p) {
; opt: entry:
; opt: br label %loop
; opt: loop:
; opt: %more = load volatile i1, ptr %p, align 1
; opt: br i1 %more, label %loop, label %done
; opt: done:
; opt: ret i32 1
; opt: }
; opt: define void @letter(i32 %c) {
; opt: entry:
; opt: %0 = add i32 %c, -97
; opt: %1 = icmp ult i32 %0, 26
; opt: br i1 %1, label %yes, label %done
; opt: yes:
; opt: call void @one()
; opt: br label %done
; opt: done:
; opt: ret void
; opt: }
; opt: define void @threaded(i1 %c) {
; opt: entry:
; opt: br i1 %c, label %left, label %done
; opt: left:
; opt: call void @one()
; opt: call void @other()
; opt: br label %done
; opt: done:
; opt: ret void
; opt: }
; opt: define i32 @table(i32 %key) {
; opt: entry:
; opt: %0 = add i32 %key, -3
; opt: %1 = icmp ult i32 %0, 5
; opt: br i1 %1, label %2, label %done
; opt: 2:
; opt: %3 = zext i32 %0 to i64
; opt: %4 = getelementptr inbounds [2 x i8], ptr @table.table.0, i64 %3
; opt: %5 = load i16, ptr %4, align 2
; opt: %6 = sext i16 %5 to i32
; opt: br label %done
; opt: done:
; opt: %value = phi i32 [ -1, %entry ], [ %6, %2 ]
; opt: ret i32 %value
; opt: }
