; Generated from time.c by libc-stubs/generate. Do not edit.
source_filename = "time.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

%struct.tm = type { i32, i32, i32, i32, i32, i32, i32, i32, i32, i64, ptr }

@.str = private unnamed_addr constant [4 x i8] c"GMT\00", align 1
@gmtime.date = internal global %struct.tm zeroinitializer, align 8
@asctime.text = internal global [40 x i8] zeroinitializer, align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"%c\0A\00", align 1
@format_part.days = internal constant [7 x [10 x i8]] [[10 x i8] c"Sunday\00\00\00\00", [10 x i8] c"Monday\00\00\00\00", [10 x i8] c"Tuesday\00\00\00", [10 x i8] c"Wednesday\00", [10 x i8] c"Thursday\00\00", [10 x i8] c"Friday\00\00\00\00", [10 x i8] c"Saturday\00\00"], align 1
@format_part.months = internal constant [12 x [10 x i8]] [[10 x i8] c"January\00\00\00", [10 x i8] c"February\00\00", [10 x i8] c"March\00\00\00\00\00", [10 x i8] c"April\00\00\00\00\00", [10 x i8] c"May\00\00\00\00\00\00\00", [10 x i8] c"June\00\00\00\00\00\00", [10 x i8] c"July\00\00\00\00\00\00", [10 x i8] c"August\00\00\00\00", [10 x i8] c"September\00", [10 x i8] c"October\00\00\00", [10 x i8] c"November\00\00", [10 x i8] c"December\00\00"], align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"%.3s\00", align 1
@.str.3 = private unnamed_addr constant [3 x i8] c"%s\00", align 1
@.str.4 = private unnamed_addr constant [15 x i8] c"%a %b %e %T %Y\00", align 1
@.str.5 = private unnamed_addr constant [5 x i8] c"%02d\00", align 1
@.str.6 = private unnamed_addr constant [9 x i8] c"%m/%d/%y\00", align 1
@.str.7 = private unnamed_addr constant [4 x i8] c"%2d\00", align 1
@.str.8 = private unnamed_addr constant [9 x i8] c"%Y-%m-%d\00", align 1
@.str.9 = private unnamed_addr constant [5 x i8] c"%03d\00", align 1
@.str.10 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1
@.str.11 = private unnamed_addr constant [3 x i8] c"AM\00", align 1
@.str.12 = private unnamed_addr constant [3 x i8] c"PM\00", align 1
@.str.13 = private unnamed_addr constant [12 x i8] c"%I:%M:%S %p\00", align 1
@.str.14 = private unnamed_addr constant [6 x i8] c"%H:%M\00", align 1
@.str.15 = private unnamed_addr constant [2 x i8] c"\09\00", align 1
@.str.16 = private unnamed_addr constant [9 x i8] c"%H:%M:%S\00", align 1
@.str.17 = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@.str.18 = private unnamed_addr constant [6 x i8] c"+0000\00", align 1
@.str.19 = private unnamed_addr constant [3 x i8] c"%%\00", align 1
@.str.20 = private unnamed_addr constant [5 x i8] c"%%%c\00", align 1

@localtime = weak dso_local alias ptr (ptr), ptr @gmtime

define weak dso_local signext range(i32 -1, 1) i32 @clock_gettime(i32 noundef signext %0, ptr noundef writeonly captures(none) %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  %4 = sext i32 %0 to i64
  %5 = ptrtoint ptr %3 to i64
  %6 = call i64 @__syscall(i64 noundef range(i64 -2147483648, 2147483648) %4, i64 noundef %5, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 113) #8
  %7 = icmp ult i64 %6, -4095
  br i1 %7, label %12, label %8

8:
  %9 = trunc nsw i64 %6 to i32
  %10 = sub nsw i32 0, %9
  %11 = call ptr @__errno_location() #8
  store i32 %10, ptr %11, align 4
  br label %19

12:
  %13 = icmp eq i64 %6, 0
  br i1 %13, label %14, label %19

14:
  %15 = load i64, ptr %3, align 8
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %17 = load i64, ptr %16, align 8
  store i64 %15, ptr %1, align 8
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i64 %17, ptr %18, align 8
  br label %19

19:
  %20 = phi i32 [ 0, %14 ], [ -1, %12 ], [ -1, %8 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  ret i32 %20
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define weak dso_local signext range(i32 0, 2) i32 @timespec_get(ptr noundef writeonly captures(none) %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  %4 = icmp eq i32 %1, 1
  br i1 %4, label %5, label %22

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  %6 = ptrtoint ptr %3 to i64
  %7 = call i64 @__syscall(i64 noundef range(i64 -2147483648, 2147483648) 0, i64 noundef %6, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 113) #8
  %8 = icmp ult i64 %7, -4095
  br i1 %8, label %13, label %9

9:
  %10 = trunc nsw i64 %7 to i32
  %11 = sub nsw i32 0, %10
  %12 = call ptr @__errno_location() #8
  store i32 %11, ptr %12, align 4
  br label %20

13:
  %14 = icmp eq i64 %7, 0
  br i1 %14, label %15, label %20

15:
  %16 = load i64, ptr %3, align 8
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %18 = load i64, ptr %17, align 8
  store i64 %16, ptr %0, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %18, ptr %19, align 8
  br label %20

20:
  %21 = phi i32 [ 1, %15 ], [ 0, %13 ], [ 0, %9 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  br label %22

22:
  %23 = phi i32 [ 0, %2 ], [ %21, %20 ]
  ret i32 %23
}

define weak dso_local noundef signext i32 @gettimeofday(ptr noundef writeonly captures(none) initializes((0, 16)) %0, ptr noundef readnone captures(none) %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  %4 = ptrtoint ptr %3 to i64
  %5 = call i64 @__syscall(i64 noundef range(i64 -2147483648, 2147483648) 0, i64 noundef %4, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 113) #8
  %6 = icmp ult i64 %5, -4095
  br i1 %6, label %11, label %7

7:
  %8 = trunc nsw i64 %5 to i32
  %9 = sub nsw i32 0, %8
  %10 = call ptr @__errno_location() #8
  store i32 %9, ptr %10, align 4
  br label %18

11:
  %12 = icmp eq i64 %5, 0
  br i1 %12, label %13, label %18

13:
  %14 = load i64, ptr %3, align 8
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %16 = load i64, ptr %15, align 8
  %17 = sdiv i64 %16, 1000
  br label %18

18:
  %19 = phi i64 [ %17, %13 ], [ 0, %11 ], [ 0, %7 ]
  %20 = phi i64 [ %14, %13 ], [ -1, %11 ], [ -1, %7 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  store i64 %20, ptr %0, align 8
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %19, ptr %21, align 8
  ret i32 0
}

define weak dso_local i64 @time(ptr noundef writeonly captures(address_is_null) %0) local_unnamed_addr #0 {
  %2 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #7
  %3 = ptrtoint ptr %2 to i64
  %4 = call i64 @__syscall(i64 noundef range(i64 -2147483648, 2147483648) 0, i64 noundef %3, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 113) #8
  %5 = icmp ult i64 %4, -4095
  br i1 %5, label %10, label %6

6:
  %7 = trunc nsw i64 %4 to i32
  %8 = sub nsw i32 0, %7
  %9 = call ptr @__errno_location() #8
  store i32 %8, ptr %9, align 4
  br label %14

10:
  %11 = icmp eq i64 %4, 0
  %12 = load i64, ptr %2, align 8
  %13 = select i1 %11, i64 %12, i64 -1
  br label %14

14:
  %15 = phi i64 [ -1, %6 ], [ %13, %10 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #7
  %16 = icmp eq ptr %0, null
  br i1 %16, label %18, label %17

17:
  store i64 %15, ptr %0, align 8
  br label %18

18:
  ret i64 %15
}

define weak dso_local i64 @clock() local_unnamed_addr #0 {
  %1 = alloca [2 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #7
  %2 = ptrtoint ptr %1 to i64
  %3 = call i64 @__syscall(i64 noundef range(i64 -2147483648, 2147483648) 2, i64 noundef %2, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 113) #8
  %4 = icmp ult i64 %3, -4095
  br i1 %4, label %9, label %5

5:
  %6 = trunc nsw i64 %3 to i32
  %7 = sub nsw i32 0, %6
  %8 = call ptr @__errno_location() #8
  store i32 %7, ptr %8, align 4
  br label %17

9:
  %10 = icmp eq i64 %3, 0
  br i1 %10, label %11, label %17

11:
  %12 = load i64, ptr %1, align 8
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %14 = load i64, ptr %13, align 8
  %15 = mul nsw i64 %12, 1000000
  %16 = sdiv i64 %14, 1000
  br label %17

17:
  %18 = phi i64 [ %16, %11 ], [ 0, %9 ], [ 0, %5 ]
  %19 = phi i64 [ %15, %11 ], [ -1000000, %9 ], [ -1000000, %5 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #7
  %20 = add nsw i64 %19, %18
  ret i64 %20
}

define weak dso_local double @difftime(i64 noundef %0, i64 noundef %1) local_unnamed_addr #2 {
  %3 = sub nsw i64 %0, %1
  %4 = sitofp i64 %3 to double
  ret double %4
}

define weak dso_local noundef ptr @gmtime_r(ptr noundef readonly captures(none) %0, ptr noundef returned writeonly captures(ret: address, provenance) %1) local_unnamed_addr #3 {
  %3 = load i64, ptr %0, align 8
  %4 = freeze i64 %3
  %5 = sdiv i64 %4, 86400
  %6 = mul i64 %5, 86400
  %7 = sub i64 %4, %6
  %8 = ashr i64 %7, 63
  %9 = add nsw i64 %8, %5
  %10 = freeze i64 %9
  %11 = mul nsw i64 %10, 4800
  %12 = sdiv i64 %11, 146097
  %13 = mul i64 %12, 146097
  %14 = sub i64 %11, %13
  %15 = ashr i64 %14, 63
  %16 = add nsw i64 %12, 841
  %17 = add nsw i64 %16, %15
  br label %18

18:
  %19 = phi i64 [ %17, %2 ], [ %56, %18 ]
  %20 = add nsw i64 %19, -2
  %21 = freeze i64 %20
  %22 = sdiv i64 %21, 12
  %23 = mul i64 %22, 12
  %24 = sub i64 %21, %23
  %25 = ashr i64 %24, 63
  %26 = add nsw i64 %25, %22
  %27 = mul i64 %26, -12
  %28 = add i64 %27, %20
  %29 = add nsw i64 %26, 1900
  %30 = freeze i64 %29
  %31 = sdiv i64 %30, 4
  %32 = mul i64 %31, 4
  %33 = sub i64 %30, %32
  %34 = ashr i64 %33, 63
  %35 = sdiv i64 %29, -100
  %36 = srem i64 %29, 100
  %37 = lshr i64 %36, 63
  %38 = freeze i64 %29
  %39 = sdiv i64 %38, 400
  %40 = mul i64 %39, 400
  %41 = sub i64 %38, %40
  %42 = ashr i64 %41, 63
  %43 = mul nsw i64 %29, 365
  %44 = mul nsw i64 %28, 153
  %45 = add nsw i64 %44, 2
  %46 = sdiv i64 %45, 5
  %47 = add nsw i64 %39, -719468
  %48 = add nsw i64 %47, %35
  %49 = add nsw i64 %48, %31
  %50 = add i64 %49, %43
  %51 = add i64 %50, %42
  %52 = add i64 %51, %37
  %53 = add i64 %52, %34
  %54 = add i64 %53, %46
  %55 = icmp sgt i64 %54, %10
  %56 = add nsw i64 %19, -1
  br i1 %55, label %18, label %57

57:
  %58 = mul i64 %10, 4294880896
  %59 = add i64 %58, %3
  %60 = trunc i64 %59 to i32
  %61 = freeze i64 %19
  %62 = sdiv i64 %61, 12
  %63 = mul i64 %62, 12
  %64 = sub i64 %61, %63
  %65 = ashr i64 %64, 63
  %66 = add nsw i64 %65, %62
  %67 = trunc i64 %66 to i32
  %68 = freeze i32 %60
  %69 = sdiv i32 %68, 60
  %70 = mul i32 %69, 60
  %71 = sub i32 %68, %70
  %72 = srem i32 %69, 60
  %73 = sdiv i32 %60, 3600
  %74 = sub nsw i64 %10, %54
  %75 = trunc i64 %74 to i32
  %76 = add i32 %75, 1
  %77 = shl i64 %66, 32
  %78 = ashr exact i64 %77, 32
  %79 = mul nsw i64 %78, 12
  %80 = sub nsw i64 %19, %79
  %81 = trunc i64 %80 to i32
  %82 = add i64 %10, 4
  %83 = srem i64 %82, 7
  %84 = add nsw i64 %83, 7
  %85 = icmp slt i64 %83, 0
  %86 = select i1 %85, i64 %84, i64 %83
  %87 = trunc nuw nsw i64 %86 to i32
  %88 = add nsw i64 %79, -2
  %89 = freeze i64 %88
  %90 = sdiv i64 %89, 12
  %91 = mul i64 %90, 12
  %92 = sub i64 %89, %91
  %93 = ashr i64 %92, 63
  %94 = add nsw i64 %93, %90
  %95 = mul nsw i64 %94, -12
  %96 = add nsw i64 %95, %88
  %97 = add nsw i64 %94, 1900
  %98 = sdiv i64 %97, -4
  %99 = srem i64 %97, 4
  %100 = lshr i64 %99, 63
  %101 = freeze i64 %97
  %102 = sdiv i64 %101, 100
  %103 = mul i64 %102, 100
  %104 = sub i64 %101, %103
  %105 = ashr i64 %104, 63
  %106 = sdiv i64 %97, -400
  %107 = srem i64 %97, 400
  %108 = lshr i64 %107, 63
  %109 = mul nsw i64 %97, -365
  %110 = mul nsw i64 %96, 153
  %111 = add nsw i64 %110, 2
  %112 = sdiv i64 %111, -5
  %113 = add i64 %10, 719468
  %114 = add i64 %113, %106
  %115 = add i64 %114, %102
  %116 = add i64 %115, %98
  %117 = add i64 %116, %109
  %118 = add i64 %117, %108
  %119 = add i64 %118, %105
  %120 = add i64 %119, %100
  %121 = add i64 %120, %112
  %122 = trunc i64 %121 to i32
  store i32 %71, ptr %1, align 8
  %123 = getelementptr inbounds nuw i8, ptr %1, i64 4
  store i32 %72, ptr %123, align 4
  %124 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i32 %73, ptr %124, align 8
  %125 = getelementptr inbounds nuw i8, ptr %1, i64 12
  store i32 %76, ptr %125, align 4
  %126 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i32 %81, ptr %126, align 8
  %127 = getelementptr inbounds nuw i8, ptr %1, i64 20
  store i32 %67, ptr %127, align 4
  %128 = getelementptr inbounds nuw i8, ptr %1, i64 24
  store i32 %87, ptr %128, align 8
  %129 = getelementptr inbounds nuw i8, ptr %1, i64 28
  store i32 %122, ptr %129, align 4
  %130 = getelementptr inbounds nuw i8, ptr %1, i64 32
  store i32 0, ptr %130, align 8
  %131 = getelementptr inbounds nuw i8, ptr %1, i64 36
  store i32 0, ptr %131, align 4
  %132 = getelementptr inbounds nuw i8, ptr %1, i64 40
  store i64 0, ptr %132, align 8
  %133 = getelementptr inbounds nuw i8, ptr %1, i64 48
  store ptr @.str, ptr %133, align 8
  ret ptr %1
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

define weak dso_local noundef nonnull ptr @gmtime(ptr noundef readonly captures(none) %0) #5 {
  %2 = tail call ptr @gmtime_r(ptr noundef %0, ptr noundef nonnull @gmtime.date) #9
  ret ptr @gmtime.date
}

define weak dso_local range(i64 -221230484081241728, 221230479628786868) i64 @mktime(ptr noundef captures(none) %0) local_unnamed_addr #3 {
  %2 = alloca i64, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = mul nsw i64 %5, 12
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i32, ptr %7, align 8
  %9 = sext i32 %8 to i64
  %10 = add nsw i64 %9, -2
  %11 = add nsw i64 %10, %6
  %12 = freeze i64 %11
  %13 = sdiv i64 %12, 12
  %14 = mul i64 %13, 12
  %15 = sub i64 %12, %14
  %16 = ashr i64 %15, 63
  %17 = add nsw i64 %16, %13
  %18 = mul nsw i64 %17, -12
  %19 = add nsw i64 %18, %11
  %20 = add nsw i64 %17, 1900
  %21 = freeze i64 %20
  %22 = sdiv i64 %21, 4
  %23 = mul i64 %22, 4
  %24 = sub i64 %21, %23
  %25 = ashr i64 %24, 63
  %26 = sdiv i64 %20, -100
  %27 = srem i64 %20, 100
  %28 = lshr i64 %27, 63
  %29 = freeze i64 %20
  %30 = sdiv i64 %29, 400
  %31 = mul i64 %30, 400
  %32 = sub i64 %29, %31
  %33 = ashr i64 %32, 63
  %34 = mul nsw i64 %20, 365
  %35 = mul nsw i64 %19, 153
  %36 = add nsw i64 %35, 2
  %37 = sdiv i64 %36, 5
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %39 = load i32, ptr %38, align 4
  %40 = sext i32 %39 to i64
  %41 = add nsw i64 %40, -719468
  %42 = add nsw i64 %41, %30
  %43 = add nsw i64 %42, %26
  %44 = add nsw i64 %43, %22
  %45 = add nsw i64 %44, %34
  %46 = add nsw i64 %45, %33
  %47 = add nsw i64 %46, %28
  %48 = add nsw i64 %47, %25
  %49 = add nsw i64 %48, %37
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #7
  %50 = mul nsw i64 %49, 86400
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %52 = load i32, ptr %51, align 8
  %53 = sext i32 %52 to i64
  %54 = mul nsw i64 %53, 3600
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %56 = load i32, ptr %55, align 4
  %57 = sext i32 %56 to i64
  %58 = mul nsw i64 %57, 60
  %59 = load i32, ptr %0, align 8
  %60 = sext i32 %59 to i64
  %61 = add nsw i64 %54, -86400
  %62 = add nsw i64 %61, %58
  %63 = add nsw i64 %62, %60
  %64 = add nsw i64 %63, %50
  store i64 %64, ptr %2, align 8
  %65 = call ptr @gmtime_r(ptr noundef nonnull %2, ptr noundef nonnull %0) #9
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #7
  ret i64 %64
}

define weak dso_local range(i64 0, -1) i64 @strftime(ptr noundef %0, i64 noundef %1, ptr noundef readonly captures(none) %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca [80 x i8], align 1
  %6 = load i8, ptr %2, align 1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %160, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 28
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 12
  br label %16

16:
  %17 = phi i64 [ 0, %8 ], [ %152, %154 ]
  %18 = phi ptr [ %2, %8 ], [ %157, %154 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #7
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(80) %5, i8 0, i64 80, i1 false)
  %19 = load i8, ptr %18, align 1
  store i8 %19, ptr %5, align 1
  %20 = icmp eq i8 %19, 37
  br i1 %20, label %21, label %149

21:
  %22 = getelementptr inbounds nuw i8, ptr %18, i64 1
  %23 = load i8, ptr %22, align 1
  %24 = icmp eq i8 %23, 0
  br i1 %24, label %149, label %25

25:
  %26 = load i32, ptr %9, align 4
  %27 = add nsw i32 %26, 1900
  switch i8 %23, label %143 [
    i8 97, label %28
    i8 65, label %33
    i8 98, label %38
    i8 104, label %38
    i8 66, label %43
    i8 99, label %48
    i8 67, label %51
    i8 100, label %54
    i8 68, label %57
    i8 120, label %57
    i8 101, label %60
    i8 70, label %63
    i8 72, label %66
    i8 73, label %69
    i8 106, label %75
    i8 109, label %79
    i8 77, label %83
    i8 110, label %86
    i8 112, label %88
    i8 114, label %93
    i8 82, label %96
    i8 83, label %99
    i8 116, label %102
    i8 84, label %104
    i8 88, label %104
    i8 117, label %107
    i8 85, label %113
    i8 119, label %120
    i8 87, label %123
    i8 121, label %132
    i8 89, label %135
    i8 122, label %137
    i8 90, label %139
    i8 37, label %141
  ]

28:
  %29 = load i32, ptr %11, align 8
  %30 = sext i32 %29 to i64
  %31 = getelementptr inbounds [10 x i8], ptr @format_part.days, i64 %30
  %32 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.2, ptr noundef nonnull %31) #8
  br label %146

33:
  %34 = load i32, ptr %11, align 8
  %35 = sext i32 %34 to i64
  %36 = getelementptr inbounds [10 x i8], ptr @format_part.days, i64 %35
  %37 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.3, ptr noundef nonnull %36) #8
  br label %146

38:
  %39 = load i32, ptr %14, align 8
  %40 = sext i32 %39 to i64
  %41 = getelementptr inbounds [10 x i8], ptr @format_part.months, i64 %40
  %42 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.2, ptr noundef nonnull %41) #8
  br label %146

43:
  %44 = load i32, ptr %14, align 8
  %45 = sext i32 %44 to i64
  %46 = getelementptr inbounds [10 x i8], ptr @format_part.months, i64 %45
  %47 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.3, ptr noundef nonnull %46) #8
  br label %146

48:
  %49 = call i64 @strftime(ptr noundef nonnull %5, i64 noundef 80, ptr noundef nonnull @.str.4, ptr noundef nonnull %3) #9
  %50 = trunc i64 %49 to i32
  br label %146

51:
  %52 = sdiv i32 %27, 100
  %53 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef signext %52) #8
  br label %146

54:
  %55 = load i32, ptr %15, align 4
  %56 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef signext %55) #8
  br label %146

57:
  %58 = call i64 @strftime(ptr noundef nonnull %5, i64 noundef 80, ptr noundef nonnull @.str.6, ptr noundef nonnull %3) #9
  %59 = trunc i64 %58 to i32
  br label %146

60:
  %61 = load i32, ptr %15, align 4
  %62 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.7, i32 noundef signext %61) #8
  br label %146

63:
  %64 = call i64 @strftime(ptr noundef nonnull %5, i64 noundef 80, ptr noundef nonnull @.str.8, ptr noundef nonnull %3) #9
  %65 = trunc i64 %64 to i32
  br label %146

66:
  %67 = load i32, ptr %12, align 8
  %68 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef signext %67) #8
  br label %146

69:
  %70 = load i32, ptr %12, align 8
  %71 = add nsw i32 %70, 11
  %72 = srem i32 %71, 12
  %73 = add nsw i32 %72, 1
  %74 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef signext %73) #8
  br label %146

75:
  %76 = load i32, ptr %10, align 4
  %77 = add nsw i32 %76, 1
  %78 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.9, i32 noundef signext %77) #8
  br label %146

79:
  %80 = load i32, ptr %14, align 8
  %81 = add nsw i32 %80, 1
  %82 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef signext %81) #8
  br label %146

83:
  %84 = load i32, ptr %13, align 4
  %85 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef signext %84) #8
  br label %146

86:
  %87 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.10) #8
  br label %146

88:
  %89 = load i32, ptr %12, align 8
  %90 = icmp slt i32 %89, 12
  %91 = select i1 %90, ptr @.str.11, ptr @.str.12
  %92 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull %91) #8
  br label %146

93:
  %94 = call i64 @strftime(ptr noundef nonnull %5, i64 noundef 80, ptr noundef nonnull @.str.13, ptr noundef nonnull %3) #9
  %95 = trunc i64 %94 to i32
  br label %146

96:
  %97 = call i64 @strftime(ptr noundef nonnull %5, i64 noundef 80, ptr noundef nonnull @.str.14, ptr noundef nonnull %3) #9
  %98 = trunc i64 %97 to i32
  br label %146

99:
  %100 = load i32, ptr %3, align 8
  %101 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef signext %100) #8
  br label %146

102:
  %103 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.15) #8
  br label %146

104:
  %105 = call i64 @strftime(ptr noundef nonnull %5, i64 noundef 80, ptr noundef nonnull @.str.16, ptr noundef nonnull %3) #9
  %106 = trunc i64 %105 to i32
  br label %146

107:
  %108 = load i32, ptr %11, align 8
  %109 = add nsw i32 %108, 6
  %110 = srem i32 %109, 7
  %111 = add nsw i32 %110, 1
  %112 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.17, i32 noundef signext %111) #8
  br label %146

113:
  %114 = load i32, ptr %10, align 4
  %115 = add nsw i32 %114, 7
  %116 = load i32, ptr %11, align 8
  %117 = sub i32 %115, %116
  %118 = sdiv i32 %117, 7
  %119 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef signext %118) #8
  br label %146

120:
  %121 = load i32, ptr %11, align 8
  %122 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.17, i32 noundef signext %121) #8
  br label %146

123:
  %124 = load i32, ptr %10, align 4
  %125 = add nsw i32 %124, 7
  %126 = load i32, ptr %11, align 8
  %127 = add nsw i32 %126, 6
  %128 = srem i32 %127, 7
  %129 = sub i32 %125, %128
  %130 = sdiv i32 %129, 7
  %131 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef signext %130) #8
  br label %146

132:
  %133 = srem i32 %27, 100
  %134 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.5, i32 noundef signext %133) #8
  br label %146

135:
  %136 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.17, i32 noundef signext %27) #8
  br label %146

137:
  %138 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.18) #8
  br label %146

139:
  %140 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str) #8
  br label %146

141:
  %142 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.19) #8
  br label %146

143:
  %144 = zext i8 %23 to i32
  %145 = call signext i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull %5, ptr noundef nonnull @.str.20, i32 noundef signext %144) #8
  br label %146

146:
  %147 = phi i32 [ %145, %143 ], [ %32, %28 ], [ %37, %33 ], [ %42, %38 ], [ %47, %43 ], [ %50, %48 ], [ %53, %51 ], [ %56, %54 ], [ %59, %57 ], [ %62, %60 ], [ %65, %63 ], [ %68, %66 ], [ %74, %69 ], [ %78, %75 ], [ %82, %79 ], [ %85, %83 ], [ %87, %86 ], [ %92, %88 ], [ %95, %93 ], [ %98, %96 ], [ %101, %99 ], [ %103, %102 ], [ %106, %104 ], [ %112, %107 ], [ %119, %113 ], [ %122, %120 ], [ %131, %123 ], [ %134, %132 ], [ %136, %135 ], [ %138, %137 ], [ %140, %139 ], [ %142, %141 ]
  %148 = sext i32 %147 to i64
  br label %149

149:
  %150 = phi ptr [ %22, %146 ], [ %18, %21 ], [ %18, %16 ]
  %151 = phi i64 [ %148, %146 ], [ 1, %21 ], [ 1, %16 ]
  %152 = add i64 %151, %17
  %153 = icmp ult i64 %152, %1
  br i1 %153, label %154, label %165

154:
  %155 = getelementptr inbounds nuw i8, ptr %0, i64 %17
  %156 = call ptr @memcpy(ptr noundef %155, ptr noundef nonnull %5, i64 noundef %151) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #7
  %157 = getelementptr inbounds nuw i8, ptr %150, i64 1
  %158 = load i8, ptr %157, align 1
  %159 = icmp eq i8 %158, 0
  br i1 %159, label %162, label %16

160:
  %161 = icmp eq i64 %1, 0
  br i1 %161, label %166, label %162

162:
  %163 = phi i64 [ 0, %160 ], [ %152, %154 ]
  %164 = getelementptr inbounds nuw i8, ptr %0, i64 %163
  store i8 0, ptr %164, align 1
  br label %166

165:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #7
  br label %166

166:
  %167 = phi i64 [ 0, %160 ], [ 0, %165 ], [ %163, %162 ]
  ret i64 %167
}

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #6

define weak dso_local ptr @asctime(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i64 @strftime(ptr noundef nonnull @asctime.text, i64 noundef 40, ptr noundef nonnull @.str.1, ptr noundef %0) #9
  %3 = icmp eq i64 %2, 0
  %4 = select i1 %3, ptr null, ptr @asctime.text
  ret ptr %4
}

define weak dso_local ptr @ctime(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = tail call ptr @gmtime_r(ptr noundef readonly %0, ptr noundef nonnull @gmtime.date) #9
  %3 = tail call i64 @strftime(ptr noundef nonnull @asctime.text, i64 noundef 40, ptr noundef nonnull @.str.1, ptr noundef nonnull @gmtime.date) #9
  %4 = icmp eq i64 %3, 0
  %5 = select i1 %4, ptr null, ptr @asctime.text
  ret ptr %5
}

declare dso_local i64 @__syscall(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef) local_unnamed_addr #6

declare dso_local ptr @__errno_location() local_unnamed_addr #6

declare dso_local signext i32 @sprintf(ptr noundef, ptr noundef, ...) local_unnamed_addr #6

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nofree noimplicitfloat norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #9 = { nobuiltin noimplicitfloat "no-builtins" }

