// ipycanvas paints its messages in a queue of its own, which waits while an image is decoded.
// Its manager's `currentProcessing` is the end of that queue.

function watchPainter(model) {
  let painter, waiting = 0;
  model.widget_manager.get_model(model.get("painter")).then((found) => { painter = found; }, () => {});

  // Do something once all the frames that have arrived are painted.
  function afterPaint(action) {
    const go = () => { waiting -= 1; action(); };
    waiting += 1;
    Promise.resolve(painter?.currentProcessing).then(go, go);
  }

  return { afterPaint, isPainting: () => waiting > 0 };
}
