const { randomUUID } = require('node:crypto');

// Stores nothing. Like some media services, it gives every upload a new address, a replacement included.
module.exports = {
  init({ isPrivate }) {
    const upload = (file) => {
      file.url = `https://bucket.example.com/${randomUUID()}/${file.hash}${file.ext}`;
    };
    return {
      upload,
      uploadStream: upload,
      delete() {},
      isPrivate: () => isPrivate,
      getSignedUrl: ({ url }) => ({ url: `${url}?proof=secret` }),
    };
  },
};
