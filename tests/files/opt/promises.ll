; A function has one personality, and what it writes through a copy of an argument is argument memory.
; RUN opt: rivet opt %s | grep ^define|^attributes|(call|invoke).*@

@kept = global ptr null

declare void @work()
declare i32 @first_language(...)
declare i32 @second_language(...)

define void @first() personality ptr @first_language {
  invoke void @work() to label %done unwind label %caught
caught:
  %exception = landingpad { ptr, i32 } catch ptr null
  br label %done
done:
  ret void
}

define void @second() personality ptr @second_language {
  invoke void @work() to label %done unwind label %caught
caught:
  %exception = landingpad { ptr, i32 } catch ptr null
  br label %done
done:
  ret void
}

define void @both() {
  call void @first() alwaysinline
  call void @second() alwaysinline
  ret void
}

define void @lends(ptr %local) {
  store ptr %local, ptr @kept
  call void @work()
  ret void
}

; opt: define void @first() local_unnamed_addr #0 personality ptr @first_language {
; opt: invoke void @work() to label %done unwind label %caught
; opt: define void @second() local_unnamed_addr #0 personality ptr @second_language {
; opt: invoke void @work() to label %done unwind label %caught
; opt: define void @both() local_unnamed_addr #0 personality ptr @first_language {
; opt: invoke void @work() to label %done unwind label %caught
; opt: tail call void @second() #1
; opt: define void @lends(ptr %local) local_unnamed_addr {
; opt: tail call void @work()
; opt: attributes #0 = { memory(readwrite, argmem: none, inaccessiblemem: readwrite) }
; opt: attributes #1 = { alwaysinline }
