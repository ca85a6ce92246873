game-millers = Мельники

millers-no-discards = У игрока { $seat } нет масти хода: он должен положить козырь или взять карту.
millers-due-answer = В первой части игры на ход отвечают действием «play» или «take».

option-millers-pack = Карт в колоде
