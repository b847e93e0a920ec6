//! A heap for a short process that fills tens of megabytes, where page faults would take most of
//! the time.

/// From now on, keeps freed memory for reuse, and asks the kernel for huge pages. It raises the peak
/// a little, and does nothing but on Linux with glibc.
pub fn prefer_huge_pages() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the advice is for pages of a block that is ours, and changes none of their contents.
    unsafe {
        /// Only addresses, until they are used. What lies beyond gets ordinary pages.
        const RESERVE: usize = 256 << 20;
        let block = {
            libc::mallopt(libc::M_MMAP_MAX, 0);
            libc::mallopt(libc::M_TRIM_THRESHOLD, libc::c_int::MAX);
            libc::mallopt(libc::M_ARENA_MAX, 1);
            libc::malloc(RESERVE)
        };
        if !block.is_null() {
            const HUGE_PAGE: usize = 2 << 20;
            let start = block.map_addr(|address| address.next_multiple_of(HUGE_PAGE));
            libc::madvise(start, RESERVE - HUGE_PAGE, libc::MADV_HUGEPAGE);
            // The ordinary pages before the first huge one stay taken, and so are never touched.
            let _ = libc::realloc(block, (start.addr() - block.addr()).max(1));
        }
    }
}
