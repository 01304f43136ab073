"""Home: a menu that is drawn first, and then told what takes longer to know."""

from tui.screens.menu import MenuScreen


class HomeScreen(MenuScreen):
    async def show(self) -> None:
        await super().show()
        self.call_after_refresh(self._complete)

    async def _complete(self) -> None:
        if (menu := self.menu.in_full()) != self.menu:
            self.menu = menu
            self._columns = None
            await self.sync()
