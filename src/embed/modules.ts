/** How the element loads the rest in the module build. Each screen then loads when it is shown. */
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
