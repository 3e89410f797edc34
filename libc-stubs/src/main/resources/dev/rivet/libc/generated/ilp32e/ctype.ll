; Generated from ctype.c by libc-stubs/generate. Do not edit.
source_filename = "ctype.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S32"
target triple = "riscv32-unknown-unknown-elf"

%struct.case_table = type { ptr, [384 x i32] }

@__ctype_b_loc.classes = internal unnamed_addr constant [16 x ptr] [ptr @isblank, ptr @iscntrl, ptr @ispunct, ptr @isalnum, ptr null, ptr null, ptr null, ptr null, ptr @isupper, ptr @islower, ptr @isalpha, ptr @isdigit, ptr @isxdigit, ptr @isspace, ptr @isprint, ptr @isgraph], align 4
@__ctype_b_loc.table = internal global [384 x i16] zeroinitializer, align 2
@__ctype_b_loc.origin = internal global ptr null, align 4
@lower = internal global %struct.case_table zeroinitializer, align 4
@upper = internal global %struct.case_table zeroinitializer, align 4

define weak dso_local range(i32 0, 2) i32 @isascii(i32 noundef %0) local_unnamed_addr #0 {
  %2 = icmp ult i32 %0, 128
  %3 = zext i1 %2 to i32
  ret i32 %3
}

define weak dso_local range(i32 0, 2) i32 @isdigit(i32 noundef %0) #0 {
  %2 = add i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = zext i1 %3 to i32
  ret i32 %4
}

define weak dso_local range(i32 0, 2) i32 @islower(i32 noundef %0) #0 {
  %2 = add i32 %0, -97
  %3 = icmp ult i32 %2, 26
  %4 = zext i1 %3 to i32
  ret i32 %4
}

define weak dso_local range(i32 0, 2) i32 @isupper(i32 noundef %0) #0 {
  %2 = add i32 %0, -65
  %3 = icmp ult i32 %2, 26
  %4 = zext i1 %3 to i32
  ret i32 %4
}

define weak dso_local range(i32 0, 2) i32 @isprint(i32 noundef %0) #0 {
  %2 = add i32 %0, -32
  %3 = icmp ult i32 %2, 95
  %4 = zext i1 %3 to i32
  ret i32 %4
}

define weak dso_local range(i32 0, 2) i32 @isgraph(i32 noundef %0) #0 {
  %2 = add i32 %0, -33
  %3 = icmp ult i32 %2, 94
  %4 = zext i1 %3 to i32
  ret i32 %4
}

define weak dso_local range(i32 0, 2) i32 @isblank(i32 noundef %0) #0 {
  %2 = icmp eq i32 %0, 32
  %3 = icmp eq i32 %0, 9
  %4 = or i1 %2, %3
  %5 = zext i1 %4 to i32
  ret i32 %5
}

define weak dso_local range(i32 0, 2) i32 @isspace(i32 noundef %0) #0 {
  %2 = icmp eq i32 %0, 32
  %3 = add i32 %0, -9
  %4 = icmp ult i32 %3, 5
  %5 = or i1 %2, %4
  %6 = zext i1 %5 to i32
  ret i32 %6
}

define weak dso_local range(i32 0, 2) i32 @iscntrl(i32 noundef %0) #0 {
  %2 = icmp ult i32 %0, 128
  %3 = add i32 %0, -127
  %4 = icmp ult i32 %3, -95
  %5 = and i1 %2, %4
  %6 = zext i1 %5 to i32
  ret i32 %6
}

define weak dso_local range(i32 0, 2) i32 @isalpha(i32 noundef %0) #0 {
  %2 = and i32 %0, -33
  %3 = add i32 %2, -65
  %4 = icmp ult i32 %3, 26
  %5 = zext i1 %4 to i32
  ret i32 %5
}

define weak dso_local range(i32 0, 2) i32 @isalnum(i32 noundef %0) #0 {
  %2 = and i32 %0, -33
  %3 = add i32 %2, -65
  %4 = icmp ult i32 %3, 26
  %5 = add i32 %0, -48
  %6 = icmp ult i32 %5, 10
  %7 = or i1 %6, %4
  %8 = zext i1 %7 to i32
  ret i32 %8
}

define weak dso_local range(i32 0, 2) i32 @ispunct(i32 noundef %0) #0 {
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

define weak dso_local range(i32 0, 2) i32 @isxdigit(i32 noundef %0) #0 {
  %2 = add i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = or i32 %0, 32
  %5 = add i32 %4, -97
  %6 = icmp ult i32 %5, 6
  %7 = or i1 %3, %6
  %8 = zext i1 %7 to i32
  ret i32 %8
}

define weak dso_local noundef i32 @tolower(i32 noundef %0) local_unnamed_addr #0 {
  %2 = add i32 %0, -91
  %3 = icmp ult i32 %2, -26
  %4 = or i32 %0, 32
  %5 = select i1 %3, i32 %0, i32 %4
  ret i32 %5
}

define weak dso_local noundef i32 @toupper(i32 noundef %0) local_unnamed_addr #0 {
  %2 = add i32 %0, -123
  %3 = icmp ult i32 %2, -26
  %4 = and i32 %0, -33
  %5 = select i1 %3, i32 %0, i32 %4
  ret i32 %5
}

define weak dso_local noundef nonnull ptr @__ctype_b_loc() local_unnamed_addr #1 {
  %1 = load ptr, ptr @__ctype_b_loc.origin, align 4
  %2 = icmp eq ptr %1, null
  br i1 %2, label %3, label %28

3:
  %4 = phi i32 [ %9, %8 ], [ 0, %0 ]
  %5 = getelementptr inbounds nuw i16, ptr @__ctype_b_loc.table, i32 %4
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 256
  br label %11

7:
  store ptr getelementptr inbounds nuw (i8, ptr @__ctype_b_loc.table, i32 256), ptr @__ctype_b_loc.origin, align 4
  br label %28

8:
  %9 = add nuw nsw i32 %4, 1
  %10 = icmp eq i32 %9, 128
  br i1 %10, label %7, label %3

11:
  %12 = phi i32 [ 0, %3 ], [ %26, %25 ]
  %13 = and i32 %12, 12
  %14 = icmp eq i32 %13, 4
  br i1 %14, label %25, label %15

15:
  %16 = getelementptr inbounds nuw ptr, ptr @__ctype_b_loc.classes, i32 %12
  %17 = load ptr, ptr %16, align 4
  %18 = tail call i32 %17(i32 noundef %4) #3
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %25, label %20

20:
  %21 = shl nuw nsw i32 1, %12
  %22 = load i16, ptr %6, align 2
  %23 = trunc nuw i32 %21 to i16
  %24 = or i16 %22, %23
  store i16 %24, ptr %6, align 2
  br label %25

25:
  %26 = add nuw nsw i32 %12, 1
  %27 = icmp eq i32 %26, 16
  br i1 %27, label %8, label %11

28:
  ret ptr @__ctype_b_loc.origin
}

define weak dso_local noundef nonnull ptr @__ctype_tolower_loc() local_unnamed_addr #2 {
  %1 = load ptr, ptr @lower, align 4
  %2 = icmp eq ptr %1, null
  br i1 %2, label %4, label %19

3:
  store ptr getelementptr inbounds nuw (i8, ptr @lower, i32 516), ptr @lower, align 4
  br label %19

4:
  %5 = phi i32 [ %17, %14 ], [ -128, %0 ]
  %6 = icmp slt i32 %5, -1
  br i1 %6, label %7, label %9

7:
  %8 = add nsw i32 %5, 256
  br label %14

9:
  %10 = add nsw i32 %5, -91
  %11 = icmp ult i32 %10, -26
  %12 = or i32 %5, 32
  %13 = select i1 %11, i32 %5, i32 %12
  br label %14

14:
  %15 = phi i32 [ %8, %7 ], [ %13, %9 ]
  %16 = getelementptr i32, ptr getelementptr inbounds nuw (i8, ptr @lower, i32 516), i32 %5
  store i32 %15, ptr %16, align 4
  %17 = add nsw i32 %5, 1
  %18 = icmp eq i32 %17, 256
  br i1 %18, label %3, label %4

19:
  ret ptr @lower
}

define weak dso_local noundef nonnull ptr @__ctype_toupper_loc() local_unnamed_addr #2 {
  %1 = load ptr, ptr @upper, align 4
  %2 = icmp eq ptr %1, null
  br i1 %2, label %4, label %19

3:
  store ptr getelementptr inbounds nuw (i8, ptr @upper, i32 516), ptr @upper, align 4
  br label %19

4:
  %5 = phi i32 [ %17, %14 ], [ -128, %0 ]
  %6 = icmp slt i32 %5, -1
  br i1 %6, label %7, label %9

7:
  %8 = add nsw i32 %5, 256
  br label %14

9:
  %10 = add nsw i32 %5, -123
  %11 = icmp ult i32 %10, -26
  %12 = and i32 %5, -33
  %13 = select i1 %11, i32 %5, i32 %12
  br label %14

14:
  %15 = phi i32 [ %8, %7 ], [ %13, %9 ]
  %16 = getelementptr i32, ptr getelementptr inbounds nuw (i8, ptr @upper, i32 516), i32 %5
  store i32 %15, ptr %16, align 4
  %17 = add nsw i32 %5, 1
  %18 = icmp eq i32 %17, 256
  br i1 %18, label %3, label %4

19:
  ret ptr @upper
}

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree noimplicitfloat norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nobuiltin noimplicitfloat nounwind "no-builtins" }

