; Comparisons of floats that are decided by a NaN, by a sign, or by an earlier comparison.
; RUN opt: rivet opt %s | grep define|cmp|call.void|ret\b

declare void @never()

define void @decided(double %x, double %y) {
entry:
  %nan = fcmp olt double %x, 0x7FF8000000000000
  %size = call double @llvm.fabs.f64(double %x)
  %negative = fcmp olt double %size, 0.0
  %either = or i1 %nan, %negative
  br i1 %either, label %never, label %first
first:
  %less = fcmp olt double %x, %y
  br i1 %less, label %second, label %done
second:
  %greater = fcmp olt double %y, %x
  br i1 %greater, label %never, label %done
never:
  call void @never()
  br label %done
done:
  ret void
}

; What is not less may still be unordered.
define i1 @undecided(double %x, double %y) {
entry:
  %less = fcmp olt double %x, %y
  br i1 %less, label %done, label %second
second:
  call void @never()
  %rest = fcmp oge double %x, %y
  ret i1 %rest
done:
  ret i1 false
}

; A signed order says nothing of the unsigned one, but that the two differ.
define i1 @orders(i32 %x, i32 %y) {
entry:
  %less = icmp slt i32 %x, %y
  br i1 %less, label %second, label %done
second:
  call void @never()
  %below = icmp ult i32 %x, %y
  %same = icmp eq i32 %x, %y
  %either = or i1 %below, %same
  ret i1 %either
done:
  ret i1 false
}

; opt: define void @decided(double %x, double %y) local_unnamed_addr #0 {
; opt: ret void
; opt: define i1 @undecided(double %x, double %y) local_unnamed_addr #1 {
; opt: %less = fcmp olt double %x, %y
; opt: tail call void @never()
; opt: %rest = fcmp oge double %x, %y
; opt: ret i1 %rest
; opt: ret i1 false
; opt: define i1 @orders(i32 %x, i32 %y) local_unnamed_addr #1 {
; opt: %less = icmp slt i32 %x, %y
; opt: tail call void @never()
; opt: %below = icmp ult i32 %x, %y
; opt: ret i1 %below
; opt: ret i1 false
