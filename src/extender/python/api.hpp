#pragma once

// Python's C interface, bound by name at run time. It holds only what the game's Python 2.1 exports, and
// Python 2.7 still has.

#include <cstdint>

#include "extender/native.hpp"

namespace modweave::extender::python {

struct RawType;

struct RawObject {
    std::intptr_t references;
    RawType* type;
};

struct RawType {
    RawObject head;
    std::intptr_t size;
    const char* name;
    std::intptr_t basic_size, item_size;
    void (*deallocate)(RawObject*);
};

struct MethodDefinition {
    const char* name;
    RawObject* (*call)(RawObject* self, RawObject* arguments);
    int flags;
    const char* help;
};

struct Api {
    /// Throws Error if the library is no Python 2.
    explicit Api(Library python_library);

    struct Symbol {
        void* address;
        template <typename Type>
        operator Type*() const {
            return reinterpret_cast<Type*>(address);
        }
    };
    /// Throws Error if there is none.
    Symbol find(const char* name) const;

    using Raw = RawObject*;
    using Size = std::intptr_t;
    template <typename Signature>
    using Export = Signature*;

    Library library;

    Export<int()> is_initialized = find("Py_IsInitialized");
    Export<void()> initialize = find("Py_Initialize");
    Export<void()> finalize = find("Py_Finalize");
    int* skips_site = find("Py_NoSiteFlag");

    // Python 3 lacks the first of these.
    Raw text_type = find("PyString_Type");
    Raw int_type = find("PyInt_Type");
    Raw long_type = find("PyLong_Type");
    Raw none = find("_Py_NoneStruct");
    Raw* type_error = find("PyExc_TypeError");
    Raw* value_error = find("PyExc_ValueError");
    Raw* runtime_error = find("PyExc_RuntimeError");

    Export<Raw(const char*, Size)> new_text = find("PyString_FromStringAndSize");
    Export<int(Raw, char**, Size*)> read_text = find("PyString_AsStringAndSize");
    Export<Raw(long)> new_int = find("PyInt_FromLong");
    Export<Raw(long long)> new_long = find("PyLong_FromLongLong");
    Export<Raw(double)> new_float = find("PyFloat_FromDouble");
    Export<double(Raw)> read_float = find("PyFloat_AsDouble");
    Export<Raw(Size)> new_list = find("PyList_New");
    Export<int(Raw, Raw)> append = find("PyList_Append");
    Export<Raw(Raw)> as_tuple = find("PySequence_Tuple");
    Export<Size(Raw)> tuple_size = find("PyTuple_Size");
    Export<Raw(Raw, Size)> tuple_item = find("PyTuple_GetItem");
    Export<Raw()> new_dict = find("PyDict_New");
    Export<int(Raw, const char*, Raw)> set_key = find("PyDict_SetItemString");
    Export<Raw(Raw, const char*)> find_key = find("PyDict_GetItemString");
    Export<int(Raw, const char*)> remove_key = find("PyDict_DelItemString");

    Export<Raw(Raw)> str = find("PyObject_Str");
    Export<int(Raw)> is_true = find("PyObject_IsTrue");
    Export<int(Raw, Raw)> is_instance = find("PyObject_IsInstance");
    Export<int(Raw)> is_callable = find("PyCallable_Check");
    Export<Raw(Raw, Raw)> call = find("PyObject_CallObject");
    Export<int(Raw, const char*)> has_attribute = find("PyObject_HasAttrString");
    Export<Raw(Raw, const char*)> attribute = find("PyObject_GetAttrString");
    Export<int(Raw, const char*, Raw)> set_attribute = find("PyObject_SetAttrString");
    Export<Raw(MethodDefinition*, Raw)> new_function = find("PyCFunction_New");
    Export<Raw(void*, void (*)(void*))> new_pointer = find("PyCObject_FromVoidPtr");
    Export<void*(Raw)> read_pointer = find("PyCObject_AsVoidPtr");

    Export<Raw(const char*)> new_module = find("PyModule_New");
    Export<Raw(const char*)> import = find("PyImport_ImportModule");
    Export<Raw(const char*, const char*, int)> compile = find("Py_CompileString");
    Export<Raw(Raw, Raw, Raw)> evaluate = find("PyEval_EvalCode");

    Export<Raw()> pending_error = find("PyErr_Occurred");
    Export<void(Raw, const char*)> raise = find("PyErr_SetString");
    Export<void(Raw*, Raw*, Raw*)> fetch_error = find("PyErr_Fetch");
    Export<void(Raw, Raw, Raw)> restore_error = find("PyErr_Restore");
    Export<void(Raw*, Raw*, Raw*)> normalize_error = find("PyErr_NormalizeException");
    Export<void(Raw, Raw, Raw)> display_error = find("PyErr_Display");
    Export<void()> clear_error = find("PyErr_Clear");
};

/// A process has one Python. Objects from before a call of this are let go without being touched, since the
/// game discards Python's state when it restarts.
void use_python(const Library& library);
void abandon_objects();
const Api& api();
/// Changes with each `abandon_objects`.
unsigned generation();

}  // namespace modweave::extender::python
