; Generated from ctype.c by libc-stubs/generate. Do not edit.
source_filename = "ctype.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-unknown-elf"

%struct.case_table = type { ptr, [384 x i32] }

@__ctype_b_loc.classes = internal unnamed_addr constant [16 x ptr] [ptr @isblank, ptr @iscntrl, ptr @ispunct, ptr @isalnum, ptr null, ptr null, ptr null, ptr null, ptr @isupper, ptr @islower, ptr @isalpha, ptr @isdigit, ptr @isxdigit, ptr @isspace, ptr @isprint, ptr @isgraph], align 8
@__ctype_b_loc.table = internal global [384 x i16] zeroinitializer, align 2
@__ctype_b_loc.origin = internal global ptr null, align 8
@lower = internal global %struct.case_table zeroinitializer, align 8
@upper = internal global %struct.case_table zeroinitializer, align 8

define weak dso_local signext range(i32 0, 2) i32 @isascii(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = icmp ult i32 %0, 128
  %3 = zext i1 %2 to i32
  ret i32 %3
}

define weak dso_local signext range(i32 0, 2) i32 @isdigit(i32 noundef signext %0) #0 {
  %2 = add i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = zext i1 %3 to i32
  ret i32 %4
}

define weak dso_local signext range(i32 0, 2) i32 @islower(i32 noundef signext %0) #0 {
  %2 = add i32 %0, -97
  %3 = icmp ult i32 %2, 26
  %4 = zext i1 %3 to i32
  ret i32 %4
}

define weak dso_local signext range(i32 0, 2) i32 @isupper(i32 noundef signext %0) #0 {
  %2 = add i32 %0, -65
  %3 = icmp ult i32 %2, 26
  %4 = zext i1 %3 to i32
  ret i32 %4
}

define weak dso_local signext range(i32 0, 2) i32 @isprint(i32 noundef signext %0) #0 {
  %2 = add i32 %0, -32
  %3 = icmp ult i32 %2, 95
  %4 = zext i1 %3 to i32
  ret i32 %4
}

define weak dso_local signext range(i32 0, 2) i32 @isgraph(i32 noundef signext %0) #0 {
  %2 = add i32 %0, -33
  %3 = icmp ult i32 %2, 94
  %4 = zext i1 %3 to i32
  ret i32 %4
}

define weak dso_local signext range(i32 0, 2) i32 @isblank(i32 noundef signext %0) #0 {
  %2 = icmp eq i32 %0, 32
  %3 = icmp eq i32 %0, 9
  %4 = or i1 %2, %3
  %5 = zext i1 %4 to i32
  ret i32 %5
}

define weak dso_local signext range(i32 0, 2) i32 @isspace(i32 noundef signext %0) #0 {
  %2 = icmp eq i32 %0, 32
  %3 = add i32 %0, -9
  %4 = icmp ult i32 %3, 5
  %5 = or i1 %2, %4
  %6 = zext i1 %5 to i32
  ret i32 %6
}

define weak dso_local signext range(i32 0, 2) i32 @iscntrl(i32 noundef signext %0) #0 {
  %2 = icmp ult i32 %0, 128
  %3 = add i32 %0, -127
  %4 = icmp ult i32 %3, -95
  %5 = and i1 %2, %4
  %6 = zext i1 %5 to i32
  ret i32 %6
}

define weak dso_local signext range(i32 0, 2) i32 @isalpha(i32 noundef signext %0) #0 {
  %2 = and i32 %0, -33
  %3 = add i32 %2, -65
  %4 = icmp ult i32 %3, 26
  %5 = zext i1 %4 to i32
  ret i32 %5
}

define weak dso_local signext range(i32 0, 2) i32 @isalnum(i32 noundef signext %0) #0 {
  %2 = and i32 %0, -33
  %3 = add i32 %2, -65
  %4 = icmp ult i32 %3, 26
  %5 = add i32 %0, -48
  %6 = icmp ult i32 %5, 10
  %7 = or i1 %6, %4
  %8 = zext i1 %7 to i32
  ret i32 %8
}

define weak dso_local signext range(i32 0, 2) i32 @ispunct(i32 noundef signext %0) #0 {
  %2 = add i32 %0, -127
  %3 = icmp ult i32 %2, -94
  br i1 %3, label %12, label %4

4:
  %5 = and i32 %0, 95
  %6 = add nsw i32 %5, -91
  %7 = icmp ult i32 %6, -26
  %8 = add nsw i32 %0, -58
  %9 = icmp ult i32 %8, -10
  %10 = and i1 %9, %7
  %11 = zext i1 %10 to i32
  br label %12

12:
  %13 = phi i32 [ 0, %1 ], [ %11, %4 ]
  ret i32 %13
}

define weak dso_local signext range(i32 0, 2) i32 @isxdigit(i32 noundef signext %0) #0 {
  %2 = add i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = or i32 %0, 32
  %5 = add i32 %4, -97
  %6 = icmp ult i32 %5, 6
  %7 = or i1 %3, %6
  %8 = zext i1 %7 to i32
  ret i32 %8
}

define weak dso_local noundef signext i32 @tolower(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = add i32 %0, -91
  %3 = icmp ult i32 %2, -26
  %4 = or i32 %0, 32
  %5 = select i1 %3, i32 %0, i32 %4
  ret i32 %5
}

define weak dso_local noundef signext i32 @toupper(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = add i32 %0, -123
  %3 = icmp ult i32 %2, -26
  %4 = and i32 %0, -33
  %5 = select i1 %3, i32 %0, i32 %4
  ret i32 %5
}

define weak dso_local noundef nonnull ptr @__ctype_b_loc() local_unnamed_addr #1 {
  %1 = load ptr, ptr @__ctype_b_loc.origin, align 8
  %2 = icmp eq ptr %1, null
  br i1 %2, label %3, label %30

3:
  %4 = phi i64 [ %10, %9 ], [ 0, %0 ]
  %5 = getelementptr inbounds nuw i16, ptr @__ctype_b_loc.table, i64 %4
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 256
  %7 = trunc nuw nsw i64 %4 to i32
  br label %12

8:
  store ptr getelementptr inbounds nuw (i8, ptr @__ctype_b_loc.table, i64 256), ptr @__ctype_b_loc.origin, align 8
  br label %30

9:
  %10 = add nuw nsw i64 %4, 1
  %11 = icmp eq i64 %10, 128
  br i1 %11, label %8, label %3

12:
  %13 = phi i64 [ 0, %3 ], [ %28, %27 ]
  %14 = and i64 %13, 12
  %15 = icmp eq i64 %14, 4
  br i1 %15, label %27, label %16

16:
  %17 = getelementptr inbounds nuw ptr, ptr @__ctype_b_loc.classes, i64 %13
  %18 = load ptr, ptr %17, align 8
  %19 = tail call signext i32 %18(i32 noundef signext %7) #3
  %20 = icmp eq i32 %19, 0
  br i1 %20, label %27, label %21

21:
  %22 = trunc nuw nsw i64 %13 to i32
  %23 = shl nuw nsw i32 1, %22
  %24 = load i16, ptr %6, align 2
  %25 = trunc nuw i32 %23 to i16
  %26 = or i16 %24, %25
  store i16 %26, ptr %6, align 2
  br label %27

27:
  %28 = add nuw nsw i64 %13, 1
  %29 = icmp eq i64 %28, 16
  br i1 %29, label %9, label %12

30:
  ret ptr @__ctype_b_loc.origin
}

define weak dso_local noundef nonnull ptr @__ctype_tolower_loc() local_unnamed_addr #2 {
  %1 = load ptr, ptr @lower, align 8
  %2 = icmp eq ptr %1, null
  br i1 %2, label %4, label %21

3:
  store ptr getelementptr inbounds nuw (i8, ptr @lower, i64 520), ptr @lower, align 8
  br label %21

4:
  %5 = phi i64 [ %19, %15 ], [ -128, %0 ]
  %6 = icmp slt i64 %5, -1
  %7 = trunc i64 %5 to i32
  br i1 %6, label %8, label %10

8:
  %9 = add i32 %7, 256
  br label %15

10:
  %11 = add i32 %7, -91
  %12 = icmp ult i32 %11, -26
  %13 = or i32 %7, 32
  %14 = select i1 %12, i32 %7, i32 %13
  br label %15

15:
  %16 = phi i32 [ %9, %8 ], [ %14, %10 ]
  %17 = getelementptr i32, ptr @lower, i64 %5
  %18 = getelementptr i8, ptr %17, i64 520
  store i32 %16, ptr %18, align 4
  %19 = add nsw i64 %5, 1
  %20 = icmp eq i64 %19, 256
  br i1 %20, label %3, label %4

21:
  ret ptr @lower
}

define weak dso_local noundef nonnull ptr @__ctype_toupper_loc() local_unnamed_addr #2 {
  %1 = load ptr, ptr @upper, align 8
  %2 = icmp eq ptr %1, null
  br i1 %2, label %4, label %21

3:
  store ptr getelementptr inbounds nuw (i8, ptr @upper, i64 520), ptr @upper, align 8
  br label %21

4:
  %5 = phi i64 [ %19, %15 ], [ -128, %0 ]
  %6 = icmp slt i64 %5, -1
  %7 = trunc i64 %5 to i32
  br i1 %6, label %8, label %10

8:
  %9 = add i32 %7, 256
  br label %15

10:
  %11 = add i32 %7, -123
  %12 = icmp ult i32 %11, -26
  %13 = and i32 %7, -33
  %14 = select i1 %12, i32 %7, i32 %13
  br label %15

15:
  %16 = phi i32 [ %9, %8 ], [ %14, %10 ]
  %17 = getelementptr i32, ptr @upper, i64 %5
  %18 = getelementptr i8, ptr %17, i64 520
  store i32 %16, ptr %18, align 4
  %19 = add nsw i64 %5, 1
  %20 = icmp eq i64 %19, 256
  br i1 %20, label %3, label %4

21:
  ret ptr @upper
}

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree noimplicitfloat norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nobuiltin noimplicitfloat nounwind "no-builtins" }

