#include "jit/loader.h"

#include <elf.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>

enum { MAX_SECTIONS = 32, MAX_ALIGNMENT = 4096 };

typedef struct image {
    jit_object object;
    unsigned section_count;
    Elf64_Shdr sections[MAX_SECTIONS]; /* sh_addr is a loaded section's offset in the pages */
    const Elf64_Shdr *symbols, *names;
    code_pages pages;
} image;

#if defined(__x86_64__)

enum { MACHINE = EM_X86_64 };

static bool patch(uint32_t *word, uint32_t type, uintptr_t place, uintptr_t target)
{
    *word = (uint32_t)(target - place);
    return type == R_X86_64_PC32 || type == R_X86_64_PLT32;
}

#else

enum { MACHINE = EM_AARCH64 };

static bool patch(uint32_t *word, uint32_t type, uintptr_t place, uintptr_t target)
{
    uint32_t pages = (uint32_t)((target >> 12) - (place >> 12)), low = target & 0xfff;

    switch (type) {
    case R_AARCH64_ADR_PREL_PG_HI21:
        *word |= (pages & 3) << 29 | (pages >> 2 & 0x7ffff) << 5;
        break;
    case R_AARCH64_ADD_ABS_LO12_NC:
        *word |= low << 10;
        break;
    case R_AARCH64_LDST32_ABS_LO12_NC:
        *word |= low / 4 << 10;
        break;
    case R_AARCH64_LDST64_ABS_LO12_NC:
        *word |= low / 8 << 10;
        break;
    case R_AARCH64_LDST128_ABS_LO12_NC:
        *word |= low / 16 << 10;
        break;
    default:
        return false;
    }
    return true;
}

#endif

static bool fits(uint64_t offset, uint64_t size, uint64_t limit)
{
    return offset <= limit && size <= limit - offset;
}

static bool read_item(const image *im, const Elf64_Shdr *table, uint64_t index, void *item,
                      size_t size)
{
    if (index >= table->sh_size / size)
        return false;
    memcpy(item, im->object.bytes + table->sh_offset + index * size, size);
    return true;
}

static const Elf64_Shdr *loaded_section(const image *im, unsigned index)
{
    bool loaded = index < im->section_count && im->sections[index].sh_flags & SHF_ALLOC;

    return loaded ? &im->sections[index] : NULL;
}

static bool read_section_headers(image *im)
{
    Elf64_Ehdr header;

    if (im->object.size < sizeof header)
        return false;
    memcpy(&header, im->object.bytes, sizeof header);
    size_t size = header.e_shnum * sizeof(Elf64_Shdr);
    if (memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_ident[EI_CLASS] != ELFCLASS64 ||
        header.e_type != ET_REL || header.e_machine != MACHINE || header.e_shnum > MAX_SECTIONS ||
        !fits(header.e_shoff, size, im->object.size))
        return false;
    im->section_count = header.e_shnum;
    memcpy(im->sections, im->object.bytes + header.e_shoff, size);
    return true;
}

/* Finds the symbol table, and gives code and constants their places, one after another. */
static bool lay_out(image *im)
{
    for (unsigned i = 0; i < im->section_count; i++) {
        Elf64_Shdr *section = &im->sections[i];

        if (!fits(section->sh_offset, section->sh_size, im->object.size))
            return false;
        if (section->sh_type == SHT_SYMTAB && section->sh_link < im->section_count) {
            im->symbols = section;
            im->names = &im->sections[section->sh_link];
        }
        if (!loaded_section(im, i))
            continue;
        if (section->sh_flags & SHF_WRITE || section->sh_addralign > MAX_ALIGNMENT)
            return false;
        section->sh_addr = ROUND_UP(im->pages.size, MAX(section->sh_addralign, 1));
        im->pages.size = section->sh_addr + section->sh_size;
    }
    return im->symbols && im->pages.size;
}

static unsigned char *address_of(const image *im, const Elf64_Sym *symbol)
{
    const Elf64_Shdr *section = loaded_section(im, symbol->st_shndx);

    if (!section || symbol->st_value >= section->sh_size)
        return NULL;
    return im->pages.start + section->sh_addr + symbol->st_value;
}

static bool relocate(const image *im, const Elf64_Shdr *section, const Elf64_Rela *relocation)
{
    Elf64_Sym symbol;
    uint32_t word;

    if (!fits(relocation->r_offset, sizeof word, section->sh_size) ||
        !read_item(im, im->symbols, ELF64_R_SYM(relocation->r_info), &symbol, sizeof symbol))
        return false;
    unsigned char *place = im->pages.start + section->sh_addr + relocation->r_offset;
    unsigned char *target = address_of(im, &symbol);

    memcpy(&word, place, sizeof word);
    if (!target || !patch(&word, ELF64_R_TYPE(relocation->r_info), (uintptr_t)place,
                          (uintptr_t)target + relocation->r_addend))
        return false;
    memcpy(place, &word, sizeof word);
    return true;
}

static bool fill_pages(const image *im)
{
    const Elf64_Shdr *end = im->sections + im->section_count;

    for (const Elf64_Shdr *section = im->sections; section < end; section++)
        if (section->sh_flags & SHF_ALLOC)
            memcpy(im->pages.start + section->sh_addr, im->object.bytes + section->sh_offset,
                   section->sh_size);
    for (const Elf64_Shdr *table = im->sections; table < end; table++) {
        const Elf64_Shdr *section = loaded_section(im, table->sh_info);
        Elf64_Rela relocation;

        if (table->sh_type != SHT_RELA || !section)
            continue;
        for (size_t i = 0; read_item(im, table, i, &relocation, sizeof relocation); i++)
            if (!relocate(im, section, &relocation))
                return false;
    }
    return true;
}

static unsigned char *find_symbol(const image *im, const char *name)
{
    const unsigned char *names = im->object.bytes + im->names->sh_offset;
    size_t size = strlen(name) + 1;
    Elf64_Sym symbol;

    for (size_t i = 0; read_item(im, im->symbols, i, &symbol, sizeof symbol); i++)
        if (fits(symbol.st_name, size, im->names->sh_size) &&
            memcmp(names + symbol.st_name, name, size) == 0)
            return address_of(im, &symbol);
    return NULL;
}

static bool find_entries(const image *im, int count, jit_entry *entries)
{
    for (int i = 0; i < count; i++) {
        entries[i].kernel = (kernel_fn *)find_symbol(im, jit_entry_name(i));
        if (!entries[i].kernel)
            return false;
    }
    return true;
}

static bool fail_as_malformed(jit_error *error)
{
    return jit_fail(error, "the compiled shader is not an object file that sheen can load");
}

static bool finish_pages(const image *im, int count, jit_entry *entries, jit_error *error)
{
    char *start = (char *)im->pages.start;

    if (!fill_pages(im) || !find_entries(im, count, entries))
        return fail_as_malformed(error);
    if (mprotect(start, im->pages.size, PROT_READ | PROT_EXEC) != 0)
        return jit_fail(error, "this system does not allow generated code: %s", strerror(errno));
    __builtin___clear_cache(start, start + im->pages.size);
    return true;
}

bool loader_map(jit_object object, int count, code_pages *pages, jit_entry *entries,
                jit_error *error)
{
    image im = {.object = object};

    if (!read_section_headers(&im) || !lay_out(&im))
        return fail_as_malformed(error);
    im.pages.start =
        mmap(NULL, im.pages.size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (im.pages.start == MAP_FAILED)
        return jit_fail(error, "out of memory");
    if (!finish_pages(&im, count, entries, error)) {
        loader_unmap(im.pages);
        return false;
    }
    *pages = im.pages;
    return true;
}

void loader_unmap(code_pages pages)
{
    munmap(pages.start, pages.size);
}
