// The tabs of the tools.

import { $, setTabStop } from "./dom.js";

const tabs = () => [...$("tabs").children];

export function showTab(chosen) {
  setTabStop(tabs(), chosen);
  for (const tab of tabs()) {
    tab.ariaSelected = tab === chosen;
    $(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
}

export function startTabs() {
  tabs().forEach((tab, index) => {
    tab.onclick = tab.onfocus = () => showTab(tab);
    tab.onkeydown = ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step) tabs().at((index + step) % tabs().length).focus();
    };
  });
  showTab(tabs()[0]);
}
