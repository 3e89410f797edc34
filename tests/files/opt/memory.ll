; Locals become values, and loads and stores go unless something may see or change the memory.
; RUN opt: rivet opt --passes=sroa,simplify,copies,loads,dead-stores,simplify %s | grep ^(?!target|declare|attributes|!).

declare void @escape(ptr)
declare void @jump_out() nounwind memory(none)

; The copy, the halves and the whole word all end up in registers.
define i32 @pieces(i64 %word) {
  %first = alloca { i32, i32 }
  %second = alloca { i32, i32 }
  store i64 %word, ptr %first
  call void @llvm.memcpy.p0.p0.i64(ptr %second, ptr %first, i64 8, i1 false)
  %at = getelementptr i8, ptr %second, i64 4
  %high = load i32, ptr %at
  ret i32 %high
}

define i32 @volatile_stays() {
  %slot = alloca i32
  store volatile i32 1, ptr %slot
  %value = load i32, ptr %slot
  ret i32 %value
}

; The first load passes a store of another type, but the second may not pass one of a char.
define i32 @by_type(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !3
  store float 0.0, ptr %q, !tbaa !5
  %known = load i32, ptr %p, !tbaa !3
  store i8 0, ptr %q, !tbaa !6
  %unknown = load i32, ptr %p, !tbaa !3
  %sum = add i32 %unknown, %known
  ret i32 %sum
}

; Only the way that lacks the value loads it.
define i32 @on_one_way(ptr %p, i1 %c) {
entry:
  br i1 %c, label %set, label %join
set:
  store i32 7, ptr %p
  br label %join
join:
  %value = load i32, ptr %p
  ret i32 %value
}

; The first store is dead. The second is not: the call may never return, and a caller then sees it.
define void @overwritten(ptr noalias %p) {
  store i32 1, ptr %p
  store i32 2, ptr %p
  call void @jump_out()
  store i32 3, ptr %p
  ret void
}

; An interrupt or a debugger may read it while the program waits.
define void @before_endless_loop(ptr %p) {
entry:
  store i32 1, ptr %p
  br label %wait
wait:
  br label %wait
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!2, !2, i64 0}
!4 = !{!"float", !1, i64 0}
!5 = !{!4, !4, i64 0}
!6 = !{!1, !1, i64 0}

; opt: define i32 @pieces(i64 %word) {
; opt: %1 = lshr i64 %word, 32
; opt: %2 = trunc i64 %1 to i32
; opt: ret i32 %2
; opt: }
; opt: define i32 @volatile_stays() {
; opt: %slot = alloca i32, align 4
; opt: store volatile i32 1, ptr %slot, align 4
; opt: %value = load i32, ptr %slot, align 4
; opt: ret i32 %value
; opt: }
; opt: define i32 @by_type(ptr %p, ptr %q) {
; opt: store i32 1, ptr %p, align 4, !tbaa !0
; opt: store float 0.0, ptr %q, align 4, !tbaa !1
; opt: store i8 0, ptr %q, align 1, !tbaa !2
; opt: %unknown = load i32, ptr %p, align 4, !tbaa !0
; opt: %sum = add i32 %unknown, 1
; opt: ret i32 %sum
; opt: }
; opt: define i32 @on_one_way(ptr %p, i1 %c) {
; opt: entry:
; opt: br i1 %c, label %set, label %0
; opt: 0:
; opt: %1 = load i32, ptr %p, align 4
; opt: br label %join
; opt: set:
; opt: store i32 7, ptr %p, align 4
; opt: br label %join
; opt: join:
; opt: %2 = phi i32 [ %1, %0 ], [ 7, %set ]
; opt: ret i32 %2
; opt: }
; opt: define void @overwritten(ptr noalias %p) {
; opt: store i32 2, ptr %p, align 4
; opt: call void @jump_out()
; opt: store i32 3, ptr %p, align 4
; opt: ret void
; opt: }
; opt: define void @before_endless_loop(ptr %p) {
; opt: entry:
; opt: store i32 1, ptr %p, align 4
; opt: br label %wait
; opt: wait:
; opt: br label %wait
; opt: }
