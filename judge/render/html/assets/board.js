// One position, alone on its page.

function drawBoard() {
  resetFit(lessons[0]);
  drawScene(lessons[0], parts[lessons[0].moments[0].scene]);
}

addEventListener("resize", drawBoard);
drawBoard();
