/** How an element loads the rest where there are modules. Each screen then comes as it is shown. */
export const MODULES = {
  load: async () => (await import('./module-mount.js')).mount,
  loadPicture: async () => {
    const [{ showPictureIn }, { pictureWords }] = await Promise.all([
      import('./picture.js'),
      import('../text/en/picture.js'),
    ]);
    return showPictureIn(pictureWords);
  },
};
