#include "ops/dictionary.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "core/owner.h"
#include "core/pool.h"
#include "ops/export.h"

/* A text that has been replaced stays, since the host may be reading it. */
typedef struct revision {
    struct revision *earlier;
    char text[];
} revision;

typedef struct dictionary_entry {
    const char *name; /* lies right after this struct */
    tensor *contents;
    revision *latest;
} entry;

/* Names come from files, and none can make a balanced tree slow as they could a hash table. */
typedef struct table {
    void *tree;
    entry **in_order;
    int64_t count, capacity;
} table;

struct dictionary {
    object header;
    os_mutex lock;
    table tensors, texts;
};

static void free_entry(void *memory) {
    entry *self = memory;
    disown(self->contents);
    for (revision *each = self->latest, *earlier; each; each = earlier) {
        earlier = each->earlier;
        free(each);
    }
    free(self);
}

static void free_table(table *self) {
    tdestroy(self->tree, free_entry);
    free(self->in_order);
}

static void destroy(void *memory) {
    dictionary *self = memory;
    free_table(&self->tensors);
    free_table(&self->texts);
    pool_give(self, sizeof *self);
}

static const object_class dictionary_class = {"dictionary", .destroy = destroy};

dictionary *dictionary_new(call *c) {
    dictionary *self = object_new(c, &dictionary_class, sizeof *self);
    if (self) {
        os_mutex_init(&self->lock);
        self->tensors = self->texts = (table){0};
    }
    return hold(c, self);
}

dictionary *dictionary_arg(call *c, wick_dictionary handle) {
    return object_arg(c, handle, &dictionary_class);
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const entry *)a)->name, ((const entry *)b)->name);
}

static entry *find(const table *self, const char *name) {
    entry **found = tfind(&(entry){.name = name}, &self->tree, by_name);
    return found ? *found : NULL;
}

static bool make_room(table *self) {
    if (self->count < self->capacity)
        return true;
    int64_t capacity = 2 * self->capacity + 8;
    entry **larger = realloc(self->in_order, (size_t)capacity * sizeof(entry *));
    if (larger) {
        self->in_order = larger;
        self->capacity = capacity;
    }
    return larger != NULL;
}

/* NULL if the call fails. */
static entry *find_or_add(call *c, table *self, const char *name) {
    entry *found = find(self, name);
    if (found)
        return found;
    size_t bytes = strlen(name) + 1;
    entry *added = make_room(self) ? malloc(sizeof *added + bytes) : NULL;
    if (added) {
        *added = (entry){.name = memcpy(added + 1, name, bytes)};
        if (tsearch(added, &self->tree, by_name))
            return self->in_order[self->count++] = added;
    }
    free(added);
    fail(c, WICK_ERROR_MEMORY, "out of host memory");
    return NULL;
}

void dictionary_put(call *c, dictionary *self, const char *name, tensor *x) {
    if (!REQUIRE_POINTER(c, name))
        return;
    os_lock(&self->lock);
    entry *place = find_or_add(c, &self->tensors, name);
    tensor *previous = place ? place->contents : NULL;
    if (place)
        place->contents = own(x);
    os_unlock(&self->lock);
    disown(previous);
}

void dictionary_put_text(call *c, dictionary *self, const char *key, const char *text) {
    if (!REQUIRE_POINTER(c, key) || !REQUIRE_POINTER(c, text))
        return;
    size_t bytes = strlen(text) + 1;
    revision *next = malloc(sizeof *next + bytes);
    os_lock(&self->lock);
    entry *place = REQUIRE(c, next, WICK_ERROR_MEMORY, "out of host memory") ? find_or_add(c, &self->texts, key) : NULL;
    if (place) {
        memcpy(next->text, text, bytes);
        next->earlier = place->latest;
        place->latest = next;
    } else {
        free(next);
    }
    os_unlock(&self->lock);
}

/* NULL if there is none. */
static tensor *dictionary_find(call *c, dictionary *self, const char *name) {
    if (!REQUIRE_POINTER(c, name))
        return NULL;
    os_lock(&self->lock);
    const entry *found = find(&self->tensors, name);
    tensor *result = found ? hold(c, retain(found->contents)) : NULL;
    os_unlock(&self->lock);
    return result;
}

static named read_entry(call *c, const entry *self) {
    tensor *contents = hold(c, retain(self->contents));
    return (named){self->name, contents ? contents : &placeholder, self->latest ? self->latest->text : NULL};
}

static named_list list(call *c, dictionary *self, const table *part) {
    os_lock(&self->lock);
    named_list all = {call_array(c, part->count, sizeof(named)), part->count};
    for (int64_t i = 0; i < all.count && !failed(c); i++)
        all.items[i] = read_entry(c, part->in_order[i]);
    os_unlock(&self->lock);
    return failed(c) ? (named_list){0} : all;
}

named_list dictionary_tensors(call *c, dictionary *self) {
    return failed(c) ? (named_list){0} : list(c, self, &self->tensors);
}

named_list dictionary_texts(call *c, dictionary *self) {
    return failed(c) ? (named_list){0} : list(c, self, &self->texts);
}

static named entry_at(call *c, dictionary *self, const table *part, int64_t index) {
    named found = {0};
    os_lock(&self->lock);
    if (REQUIRE(c, index >= 0 && index < part->count, WICK_ERROR_INDEX,
                "index %" PRId64 " is out of bounds for %" PRId64 " entries", index, part->count))
        found = read_entry(c, part->in_order[index]);
    os_unlock(&self->lock);
    return found;
}

static int64_t count_of(dictionary *self, const table *part) {
    os_lock(&self->lock);
    int64_t count = part->count;
    os_unlock(&self->lock);
    return count;
}

/* The tensor of `source` that is to replace a target. NULL if the call fails. */
static tensor *counterpart(call *c, dictionary *source, const named *target) {
    tensor *x = dictionary_find(c, source, target->name);
    return REQUIRE(c, x, WICK_ERROR_ARGUMENT, "\"%s\" is missing from the tensors to load", target->name) &&
                   REQUIRE(c, same_shape(x, target->contents), WICK_ERROR_SHAPE,
                           "\"%s\" has the shape %s, but the tensor to load has %s", target->name,
                           SHAPE_OF(target->contents), SHAPE_OF(x)) &&
                   require_distinct_elements(c, target->contents)
               ? x
               : NULL;
}

void dictionary_restore(call *c, dictionary *targets, dictionary *source) {
    named_list wanted = dictionary_tensors(c, targets), given = dictionary_tensors(c, source);
    tensor **arrivals = call_array(c, wanted.count, sizeof(tensor *));
    pause_grad(c);
    for (int64_t i = 0; i < wanted.count && !failed(c); i++)
        arrivals[i] = counterpart(c, source, &wanted.items[i]);
    for (int64_t i = 0; i < given.count && !failed(c); i++)
        if (!dictionary_find(c, targets, given.items[i].name))
            fail(c, WICK_ERROR_ARGUMENT, "there is nothing to load \"%s\" into", given.items[i].name);
    /* All is read before anything is written: memory may run out, and one name's source may be another's target. */
    for (int64_t i = 0; i < wanted.count && !failed(c); i++) {
        const tensor *target = wanted.items[i].contents;
        layout geometry = dense_layout_like(target);
        arrivals[i] = copy_to(c, convert(c, arrivals[i], target->home, target->dtype), target->dtype, &geometry);
        materialize(c, arrivals[i]);
    }
    for (int64_t i = 0; i < wanted.count && !failed(c); i++)
        overwrite(c, wanted.items[i].contents, arrivals[i]);
    resume_grad(c);
}

wick_error *wick_dictionary_new(wick_dictionary *result) {
    CALL_BEGIN(c, 0);
    return call_return(c, dictionary_new(c), result);
}

wick_error *wick_dictionary_put(wick_dictionary handle, const char *name, wick_tensor x) {
    CALL_BEGIN(c, 0);
    dictionary_put(c, dictionary_arg(c, handle), name, TENSOR(x));
    return call_end(c);
}

wick_error *wick_dictionary_get(wick_dictionary handle, const char *name, wick_tensor *result) {
    CALL_BEGIN(c, 0);
    tensor *found = dictionary_find(c, dictionary_arg(c, handle), name);
    if (!failed(c) && !found)
        fail(c, WICK_ERROR_ARGUMENT, "there is no tensor named \"%s\"", name);
    return call_return(c, found, result);
}

wick_error *wick_dictionary_count(wick_dictionary handle, int64_t *count) {
    CALL_BEGIN(c, 0);
    dictionary *self = dictionary_arg(c, handle);
    if (REQUIRE_POINTER(c, count))
        *count = count_of(self, &self->tensors);
    return call_end(c);
}

wick_error *wick_dictionary_name(wick_dictionary handle, int64_t index, const char **name) {
    CALL_BEGIN(c, 0);
    dictionary *self = dictionary_arg(c, handle);
    if (REQUIRE_POINTER(c, name))
        *name = entry_at(c, self, &self->tensors, index).name;
    return call_end(c);
}

wick_error *wick_dictionary_put_text(wick_dictionary handle, const char *key, const char *text) {
    CALL_BEGIN(c, 0);
    dictionary_put_text(c, dictionary_arg(c, handle), key, text);
    return call_end(c);
}

wick_error *wick_dictionary_text_count(wick_dictionary handle, int64_t *count) {
    CALL_BEGIN(c, 0);
    dictionary *self = dictionary_arg(c, handle);
    if (REQUIRE_POINTER(c, count))
        *count = count_of(self, &self->texts);
    return call_end(c);
}

wick_error *wick_dictionary_text(wick_dictionary handle, int64_t index, const char **key, const char **text) {
    CALL_BEGIN(c, 0);
    dictionary *self = dictionary_arg(c, handle);
    if (REQUIRE_POINTER(c, key) && REQUIRE_POINTER(c, text)) {
        named found = entry_at(c, self, &self->texts, index);
        *key = found.name;
        *text = found.text;
    }
    return call_end(c);
}

wick_error *wick_dictionary_restore(wick_dictionary targets, wick_dictionary source) {
    CALL_BEGIN(c, 0);
    dictionary_restore(c, dictionary_arg(c, targets), dictionary_arg(c, source));
    return call_end(c);
}
