# Finding puzz.link's links in a text: `HOST/p?[key=value&]TYPE/[FLAGS/]WIDTH/HEIGHT/BODY`.

cdef enum:
    LONGEST_NAME = 40  # of an option, a type or flags
    LONGEST_OPTION = 200
    MOST_OPTIONS = 8


cdef inline bint is_word_sign(int sign) noexcept nogil:
    return is_alphanumeric(sign) or sign == c"_"


cdef inline Text clipped(Text t, int size) noexcept nogil:
    """So that no search from one place runs through all of a long text."""
    return Text(t.at, min(t.size, size))


cdef inline int name_at(Text t, int at, const char* others) noexcept nogil:
    return span_at(clipped(t, at + LONGEST_NAME + 1), at, others)


cdef int part_at(Text t, int at, int stop, int longest) noexcept nogil:
    """The length up to and with the next `stop`, or 0 if a space comes first."""
    cdef int end
    for end in range(at, min(t.size, at + longest + 1)):
        if t.at[end] == stop:
            return end + 1 - at
        if t.at[end] <= 32:
            break
    return 0


cdef int sides_start(Text t, int at) noexcept nogil:
    """From the slash after a type, past any flags."""
    cdef int sign = lower_at(t, at + 1)
    if is_digit(sign) or is_among(sign, "/-"):
        return at + 1
    return at + 1 + part_at(t, at + 1, c"/", LONGEST_OPTION)


cdef bint is_sized(Text t, int at) noexcept nogil:
    """Without a known host, only a size after the type tells a link from other text."""
    if lower_at(t, at) != c"/":
        return False
    if length_at(t, at, "/v:"):
        at += part_at(t, at + 1, c"/", LONGEST_NAME)
    at = sides_start(t, at)
    cdef int digits = digits_at(clipped(t, at + LONGEST_OPTION), at, 10)
    return digits and lower_at(t, at + digits) == c"/" and is_digit(lower_at(t, at + digits + 1))


cdef int own_type_at(Text t, int at) noexcept nogil:
    cdef int size = length_at(t, at, "heyawake") + length_at(t, at, "heyawacky")
    size += length_at(t, at, "ayeheya")
    return size and size + length_at(t, at + size, "_edit") + length_at(t, at + size, "_play")


cdef inline bint ends_at(Text t, int end, const char* word) noexcept nogil:
    return length_at(t, end - <int>strlen(word), word)


cdef int type_after_query(Text t, int mark) noexcept nogil:
    """Where the type begins, if the question mark at `mark` is a link's; otherwise -1."""
    cdef int key, value, at = mark + 1, page = mark - (lower_at(t, mark - 1) == c"/")
    page -= 6 if ends_at(t, page, "p.html") else 1
    if lower_at(t, page) != c"p" or is_word_sign(lower_at(t, page - 1)):
        return -1
    for _ in range(MOST_OPTIONS + 1):
        key = name_at(t, at, "_")
        if not key or lower_at(t, at + key) != c"=":
            break
        value = part_at(t, at + key + 1, c"&", LONGEST_OPTION)
        if not value:
            return -1
        at += key + 1 + value
        at += length_at(t, at, "amp;")
    else:
        return -1
    if length_at(t, at, "pzprv3") or length_at(t, at, "v:"):
        return -1
    if ends_at(t, page, "puzz.link/") or ends_at(t, page, "pzv.jp/"):
        return at
    if ends_at(t, page, "pzprxs.vercel.app/") or length_at(t, at, "heyawa"):
        return at
    return at if lower_at(t, at) >= c"a" and is_sized(t, at + name_at(t, at, "_-")) else -1


cdef bint is_bare_path(Text t) noexcept nogil:
    """Whether the whole text is `TYPE/WIDTH/HEIGHT/BODY`, of any type."""
    cdef int digits, at = 0
    while c"a" <= lower_at(t, at) <= c"z":
        at += 1
    if not 3 <= at <= 20:
        return False
    for _ in range(2):
        digits = digits_at(t, at + 1, 10)
        if lower_at(t, at) != c"/" or not 1 <= digits <= 3:
            return False
        at += 1 + digits
    cdef int end = at + 1 + span_at(t, at + 1, ".+*$-")
    return lower_at(t, at) == c"/" and at + 1 < end and end + length_at(t, end, "/") == t.size


cdef int find_link(Text t, int start) noexcept nogil:
    """Where the next link's type begins, or -1."""
    cdef int at, found, before
    if not start and is_bare_path(t):
        return 0
    for at in range(start, t.size):
        if t.at[at] == c"?":
            found = type_after_query(t, at)
            if found >= 0:
                return found
        elif t.at[at] | 32 == c"h" or t.at[at] | 32 == c"a":
            found, before = own_type_at(t, at), lower_at(t, at - 1)
            if found and not is_alphanumeric(before) and not is_among(before, "/.-"):
                if is_sized(t, at + found):
                    return at
    return -1


cdef inline int escape_at(Text t, int at) noexcept nogil:
    """The ASCII sign whose two hexadecimal digits stand there, or -1."""
    cdef int high = digit_value(lower_at(t, at)), low = digit_value(lower_at(t, at + 1))
    return 16 * high + low if high < 8 and low < 16 else -1


cdef Text unescaped(Job* job, Text t) noexcept nogil:
    """Without percent-escapes, markdown's backslashes and invisible signs."""
    cdef Buffer b = new_buffer(job)
    cdef int code, start, at = 0
    while at < t.size:
        start = at
        code = next_code_point(t, &at)
        if code == c"%" and escape_at(t, at) >= 0:
            if escape_at(t, at) == c"%" and is_among(escape_at(t, at + 2), "+/:=?"):
                at += 2
            append_sign(&b, escape_at(t, at))
            at += 2
        elif length_at(t, start, "<wbr>") or length_at(t, start, "<wbr/>"):
            at = start + part_at(t, start, c">", 6)
        elif not is_invisible(code):
            if code != c"\\" or not is_among(lower_at(t, at), "/_.+*$#&?=-"):
                append_text(&b, Text(t.at + start, at - start))
    return written(&b)
