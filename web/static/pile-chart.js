// A histogram for each of the explorer's tables, drawn by Chart.js from counts that Python made.
class PileChart {
  // As in the book's figures: an outline for the first table, and a fill for the second.
  static #STYLES = [
    { type: "line", stepped: "middle", pointRadius: 0, borderColor: "#B2182B", borderWidth: 2 },
    { type: "bar", backgroundColor: "#56B4E9", barPercentage: 1, categoryPercentage: 1 },
  ];
  #box;
  #chart = null;

  constructor(box) {
    this.#box = box;
  }

  show(pile) {
    this.#box.hidden = !pile;
    if (!pile) return;
    const { limit, middles, piles } = pile;
    const chart = (this.#chart ??= this.#make());
    chart.data.datasets = piles.map(({ label, counts }, index) => ({
      label,
      data: counts.map((y, bin) => ({ x: middles[bin], y })),
      ...PileChart.#STYLES[index],
    }));
    Object.assign(chart.options.scales.x, { min: -limit, max: limit });
    chart.update();
  }

  #make() {
    const axis = (text) => ({ title: { display: true, text } });
    const zeroLine = { color: ({ tick }) => (tick?.value === 0 ? "#555" : "#eee"), offset: false };
    Object.assign(Chart.defaults, { color: "#111" }).font.size = 13;
    return new Chart(this.#box.querySelector("canvas"), {
      options: {
        animation: false,
        maintainAspectRatio: false,
        events: [],
        scales: {
          x: { ...axis("Perceived contingency"), type: "linear", offset: false, grid: zeroLine, ticks: { count: 5, callback: (x) => String(x) } },
          y: { ...axis("Networks"), beginAtZero: true, ticks: { precision: 0 } },
        },
      },
    });
  }
}
