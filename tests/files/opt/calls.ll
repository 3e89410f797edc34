; What each level inlines, and what the attributes forbid.
; RUN O0: rivet opt -O0 %s | grep ^define|call.*@[a-z]+\(
; RUN O2: rivet opt -O2 %s | grep ^define|call.*@[a-z]+\(
; RUN Oz: rivet opt -Oz %s | grep ^define|call.*@[a-z]+\(

declare void @out(i32)

define void @always() alwaysinline { call void @out(i32 1) ret void }
define void @never() noinline { call void @out(i32 2) ret void }
define weak void @replaceable() { call void @out(i32 3) ret void }
define void @plain() { call void @out(i32 4) call void @out(i32 5) ret void }
define void @rare() cold { call void @out(i32 6) call void @out(i32 7) ret void }

define void @caller() {
  call void @always()
  call void @never()
  call void @replaceable()
  call void @plain()
  call void @rare()
  ret void
}

define void @untouched() noinline optnone {
  call void @always()
  call void @plain()
  ret void
}

; O0: define void @always() #0 {
; O0: call void @out(i32 1)
; O0: define void @never() #1 {
; O0: call void @out(i32 2)
; O0: define weak void @replaceable() {
; O0: call void @out(i32 3)
; O0: define void @plain() {
; O0: call void @out(i32 4)
; O0: call void @out(i32 5)
; O0: define void @rare() #2 {
; O0: call void @out(i32 6)
; O0: call void @out(i32 7)
; O0: define void @caller() {
; O0: call void @out(i32 1)
; O0: call void @never()
; O0: call void @replaceable()
; O0: call void @plain()
; O0: call void @rare()
; O0: define void @untouched() #3 {
; O0: call void @out(i32 1)
; O0: call void @plain()

; O2: define void @always() local_unnamed_addr #0 {
; O2: tail call void @out(i32 1)
; O2: define void @never() local_unnamed_addr #1 {
; O2: tail call void @out(i32 2)
; O2: define weak void @replaceable() local_unnamed_addr {
; O2: tail call void @out(i32 3)
; O2: define void @plain() local_unnamed_addr #2 {
; O2: tail call void @out(i32 4)
; O2: tail call void @out(i32 5)
; O2: define void @rare() local_unnamed_addr #3 {
; O2: tail call void @out(i32 6)
; O2: tail call void @out(i32 7)
; O2: define void @caller() local_unnamed_addr #2 {
; O2: tail call void @out(i32 1)
; O2: tail call void @never()
; O2: tail call void @replaceable()
; O2: tail call void @out(i32 4)
; O2: tail call void @out(i32 5)
; O2: tail call void @rare()
; O2: define void @untouched() #4 {
; O2: call void @out(i32 1)
; O2: call void @plain()

; Oz: define void @always() local_unnamed_addr #0 {
; Oz: tail call void @out(i32 1)
; Oz: define void @never() local_unnamed_addr #1 {
; Oz: tail call void @out(i32 2)
; Oz: define weak void @replaceable() local_unnamed_addr {
; Oz: tail call void @out(i32 3)
; Oz: define void @plain() local_unnamed_addr #2 {
; Oz: tail call void @out(i32 4)
; Oz: tail call void @out(i32 5)
; Oz: define void @rare() local_unnamed_addr #3 {
; Oz: tail call void @out(i32 6)
; Oz: tail call void @out(i32 7)
; Oz: define void @caller() local_unnamed_addr #2 {
; Oz: tail call void @out(i32 1)
; Oz: tail call void @never()
; Oz: tail call void @replaceable()
; Oz: tail call void @plain()
; Oz: tail call void @rare()
; Oz: define void @untouched() #4 {
; Oz: call void @out(i32 1)
; Oz: call void @plain()
