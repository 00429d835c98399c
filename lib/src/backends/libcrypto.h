// Loads OpenSSL's libcrypto when it is first needed. Linking it would double the start-up time of every lookup and
// tie the programs to one version, and a static copy would miss the system's security updates.
#pragma once

#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/pkcs7.h>
#include <openssl/sha.h>

#include <initializer_list>

namespace hierax::backends {

/// The functions of libcrypto that hierax calls. OpenSSL 1.1 and 3 agree on their types, and on the members of the
/// PKCS7 structures that we read.
class Libcrypto {
 public:
  /// The system's library. It stays loaded. Throws BackendError if there is none.
  static const Libcrypto& system();

  /// Loads the first of the files that exists. Throws BackendError.
  explicit Libcrypto(std::initializer_list<const char*> files);

 private:
  /// A function's address, which converts to a pointer of any type.
  struct Symbol {
    void* address;

    template <class Function>
    operator Function*() const {
      return reinterpret_cast<Function*>(address);
    }
  };

  /// `older_name` is the name in OpenSSL 1.1, where that differs.
  Symbol find(const char* name, const char* older_name = nullptr) const;

  void* handle_;

 public:
  decltype(&SHA256) sha256 = find("SHA256");
  decltype(&ERR_clear_error) clear_errors = find("ERR_clear_error");

  decltype(&BIO_new_mem_buf) new_reader = find("BIO_new_mem_buf");
  decltype(&BIO_new) new_bio = find("BIO_new");
  decltype(&BIO_s_mem) memory_method = find("BIO_s_mem");
  decltype(&BIO_ctrl) control_bio = find("BIO_ctrl");
  decltype(&BIO_free_all) free_bio = find("BIO_free_all");

  decltype(&PEM_read_bio_PrivateKey) read_pem_key = find("PEM_read_bio_PrivateKey");
  decltype(&d2i_PrivateKey_bio) read_der_key = find("d2i_PrivateKey_bio");
  int (*key_type)(const EVP_PKEY*) = find("EVP_PKEY_get_base_id", "EVP_PKEY_base_id");
  int (*key_size)(const EVP_PKEY*) = find("EVP_PKEY_get_size", "EVP_PKEY_size");
  decltype(&EVP_PKEY_free) free_key = find("EVP_PKEY_free");

  decltype(&EVP_PKEY_CTX_new) new_operation = find("EVP_PKEY_CTX_new");
  decltype(&EVP_PKEY_decrypt_init) start_decrypting = find("EVP_PKEY_decrypt_init");
  decltype(&EVP_PKEY_decrypt) decrypt = find("EVP_PKEY_decrypt");
  decltype(&EVP_PKEY_CTX_free) free_operation = find("EVP_PKEY_CTX_free");

  decltype(&PEM_read_bio_PKCS7) read_pem_envelope = find("PEM_read_bio_PKCS7");
  decltype(&d2i_PKCS7_bio) read_der_envelope = find("d2i_PKCS7_bio");
  decltype(&PKCS7_decrypt) decrypt_envelope = find("PKCS7_decrypt");
  decltype(&PKCS7_RECIP_INFO_free) free_recipient = find("PKCS7_RECIP_INFO_free");
  decltype(&PKCS7_free) free_envelope = find("PKCS7_free");

  decltype(&OPENSSL_sk_num) list_size = find("OPENSSL_sk_num");
  decltype(&OPENSSL_sk_value) list_element = find("OPENSSL_sk_value");
  decltype(&OPENSSL_sk_pop) pop_from_list = find("OPENSSL_sk_pop");

  decltype(&OBJ_obj2nid) number_of_object = find("OBJ_obj2nid");
  decltype(&OBJ_nid2sn) name_of_number = find("OBJ_nid2sn");
  decltype(&EVP_get_cipherbyname) cipher_named = find("EVP_get_cipherbyname");
  int (*cipher_key_size)(const EVP_CIPHER*) = find("EVP_CIPHER_get_key_length", "EVP_CIPHER_key_length");
};

}  // namespace hierax::backends
